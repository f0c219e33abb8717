// Pressing one of the table's commands or one of a game's actions, which are much alike.

import { h } from "./kit/dom.js";
import { button } from "./kit/parts.js";
import { tr } from "./kit/translation.js";
import { send } from "./line.js";
import { closeSheet, openSheet, state, update } from "./state.js";
import { sendDrafts } from "./typing.js";

export function perform(item) {
  sendDrafts();
  if (item.request) send(item.request.type, item.request);
  else send("Play", { move: item.move });
}

export function press(item) {
  if (item.choices?.length) ask(item.question || item.label, item.choices, press);
  else if (item.question) ask(item.question, [item], perform);
  else perform(item);
}

export function pressable(item, props = {}) {
  const look = item.primary ? "main" : "";
  return button(item.label, () => press(item), { key: item.id, look, ...props });
}

/** The question is dropped if the game moves on, since its answers may then mean something else. */
export function ask(question, choices, choose) {
  const { moment } = state.frame;
  const answer = (choice) => {
    const onclick = () => {
      closeSheet();
      if (state.frame.moment === moment) choose(choice);
    };
    return button(choice.label, onclick, { look: choices.length === 1 ? "main" : "" });
  };
  const areDigits = choices.every((choice) => choice.digit);
  openSheet(
    () =>
      state.frame.moment === moment && {
        title: question,
        isQuestion: true,
        body: [
          h(areDigits ? "div.digits" : "div.stack", {}, choices.map(answer)),
          button(tr("Cancel"), closeSheet, { look: "quiet" }),
        ],
      },
  );
}

export function isOnCards(action) {
  return action.choices?.some((choice) => choice.place !== undefined) ?? false;
}

export function reveal(curtain, move = null) {
  update({ veiled: false });
  send("Reveal", { seat: curtain.seat, move });
}

export function conceal() {
  update({ veiled: true });
  send("Conceal");
}
