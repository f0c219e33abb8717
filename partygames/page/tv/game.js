// A game in play. Any game works here; one that has a board for its screen looks the part.

import { pads } from "../boards/pads.js";
import { reading } from "../kit/clock.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { boardFor } from "./boards/index.js";
import { fitted, guesses } from "./parts.js";

const LOG_LINES = 7;

export function gamePage({ game }) {
  const { draw = plainBoard, givesAdvice } = boardFor(game) ?? {};
  const props = { key: game.id, "data-screen": game.shows.screen, "aria-label": game.title };
  return h("main.game", {}, heading(game, !givesAdvice), h("section.board", props, draw(game)));
}

function heading(game, hasAdvice) {
  const { headline, advice, colour, badges } = game.shows;
  const small = hasAdvice && `${advice} ${game.record}`.trim();
  return h(
    "header",
    {},
    h(
      "div.headline",
      { "data-tone": colour },
      fitted("h1", {}, headline),
      small && fitted("p", {}, small),
    ),
    badges.length > 0 && h("ul.state", { "data-many": badges.length > 1 }, badges.map(badge)),
    clock(game),
  );
}

function badge({ text, colour }) {
  return h("li", { "data-tone": colour }, text);
}

export function dialOf(game) {
  return game?.clock?.seconds > 0 ? game.clock : game?.hourglass;
}

function clock(game) {
  const dial = dialOf(game);
  if (!dial) return null;
  const { face, share, isUrgent } = reading(dial);
  const props = { role: "timer", "data-urgent": isUrgent, style: { "--share": share } };
  return h("div.dial", props, !dial.running && icon("pause"), face);
}

function plainBoard(game) {
  if (game.pads.length) return [pads(game, game.pads), guesses()];
  const line = ({ text, colour = "quiet" }) => h("li", { "data-tone": colour }, text);
  const log = game.shows.log.slice(-LOG_LINES).map(line);
  return [fitted("div.log", {}, log.length ? h("ol", {}, log) : h("b", {}, game.title)), guesses()];
}
