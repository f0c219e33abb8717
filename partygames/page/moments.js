// The short shows: a guess landing, a win, and the die. Any tap or key ends one.

import { h } from "./kit/dom.js";
import { recall } from "./kit/memory.js";
import { state, update } from "./state.js";

const LASTS_MS = { hit: 1400, miss: 2000, disaster: 3200, win: 3800 };
const TUMBLE_MS = 900;
const HOP_MS = 230;
const CONFETTI = 48;
const CONFETTI_TONES = ["red", "yellow", "green", "cyan", "blue", "magenta", "orange"];

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let timer = 0;

export function isCalm() {
  return reducedMotion.matches || recall("calm") === "yes";
}

/** Starts a show of whatever has happened between two frames. */
export function notice(before, game) {
  if (!game || game.id !== before?.id || lastEvent(game) < lastEvent(before)) {
    skip(); // An undo brings an old moment back, and that is no news.
  } else if (!isCalm()) {
    const { moment, board } = game.shows;
    if (moment && moment.id !== before.shows.moment?.id) {
      play({ moment }, LASTS_MS[moment.kind], skip);
    } else if (board?.throw && board.throw.id !== before.shows.board?.throw?.id) {
      play({ thrown: board.throw, stepsLeft: board.throw.steps, tumbling: true }, TUMBLE_MS, hop);
    }
  }
}

export function skip() {
  clearTimeout(timer);
  if (state.show) update({ show: null });
}

export function momentOnShow() {
  const moment = state.show?.moment;
  return (
    moment &&
    h(
      `div.moment.${moment.kind}`,
      { key: moment.id, "data-tone": moment.colour, "aria-hidden": true, onclick: skip },
      moment.kind === "win" && Array.from({ length: CONFETTI }, (_, n) => confetto(n)),
      h(
        "div.stamp",
        {},
        h("strong", { style: sized(moment.title) }, moment.title),
        h("p", {}, moment.text),
      ),
    )
  );
}

/** So that its longest word stays on one line. */
function sized(title) {
  return { "--letters": Math.max(...title.split(" ").map((word) => word.length)) };
}

function lastEvent(game) {
  return Math.max(-1, ...game.shows.log.map((line) => line.event ?? -1));
}

function play(show, milliseconds, then) {
  clearTimeout(timer);
  timer = setTimeout(then, milliseconds);
  update({ show });
}

function hop() {
  const { thrown, stepsLeft } = state.show;
  if (stepsLeft > 0) play({ thrown, stepsLeft: stepsLeft - 1 }, HOP_MS, hop);
  else skip();
}

function confetto(n) {
  const style = { "--across": `${(n * 61.8) % 100}%`, "--late": `${(n * 137) % 1300}ms` };
  return h("i", { style, "data-tone": CONFETTI_TONES[n % CONFETTI_TONES.length] });
}
