// What must be read on any page: a question, a pause, why the game cannot go on, and a gap.

import { h } from "../kit/dom.js";
import { button } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { send } from "../line.js";
import { pressable } from "../press.js";
import { state } from "../state.js";

export function notices() {
  const { frame } = state;
  if (!frame) return null;
  const { game, warning, commands } = frame;
  const resume = commands.filter(({ id }) => id === "pause").map((each) => pressable(each));
  return [
    warning && line("warning", warning),
    game?.notice && line("stuck", game.notice, waysOn(game)),
    game?.pause && line("pause", game.pause, resume),
    frame.you && frame.asks.map((ask) => line(ask.id, ask.text, answers(ask))),
  ];
}

function waysOn({ notice, ways_on: choices }) {
  const question = {
    id: "way-on",
    label: tr("What now?"),
    question: notice,
    choices,
    primary: true,
  };
  return choices.length > 0 && pressable(question);
}

export function answers({ id, may_answer }) {
  const answer = (label, yes, look) => button(label, () => send("Answer", { id, yes }), { look });
  return may_answer
    ? [answer(tr("No"), false), answer(tr("Yes"), true, "main")]
    : answer(tr("Cancel"), false);
}

/** These lie over the page, so that a pad stays where it is under a finger. */
export function overlays() {
  const isCutOff = state.frame && state.status !== "online";
  return [
    isCutOff && h("p.gap", { role: "status" }, tr("Reconnecting…")),
    state.toast && h("p.toast", { key: state.toast, role: "alert" }, state.toast),
  ];
}

function line(key, text, buttons) {
  const choices = h("div.answers", {}, buttons);
  return h("div.notice", { key, role: "status" }, h("p", {}, text), choices);
}
