// Everything that is needed only now and then.

import { chimes, switchChime } from "../kit/chime.js";
import { h } from "../kit/dom.js";
import { recall, remember } from "../kit/memory.js";
import { button } from "../kit/parts.js";
import { press } from "../press.js";
import { closeSheet, openSheet, redraw, state } from "../state.js";
import { galleryButton } from "./gallery.js";
import { invitationSheet } from "./invitation.js";
import { offersSheet, openGuide } from "./offers.js";
import { peopleSheet, score } from "./people.js";
import { logSheet } from "./talk.js";

const LEAVE = { label: "Leave the table", question: "Leave?", request: { type: "Goodbye" } };

export function menuSheet() {
  const { frame } = state;
  const { game } = frame;
  const hasOwnPad = game?.pads.some((each) => each.mine);
  const actions = hasOwnPad ? game.shows.actions.filter((action) => !action.typed) : [];
  const link = (label, sheet) => button(label, () => openSheet(sheet));
  const isCalm = recall("calm") === "yes";
  const switchCalm = () => {
    remember("calm", isCalm ? "no" : "yes");
    redraw();
  };
  return {
    title: game?.title ?? "The table",
    body: [
      score(frame),
      h("div.menu", {}, [...actions, ...frame.commands].map(entry)),
      h(
        "div.menu",
        {},
        game && button("How to play", () => openGuide(game.name, game.title)),
        game && link("Log", logSheet),
        galleryButton(),
        link("Teams", peopleSheet),
        game && link("Another game", offersSheet),
        frame.invitation && link("Invite players", invitationSheet),
        button(`Animations: ${isCalm ? "off" : "on"}`, switchCalm),
        button(`Chime on my turn: ${chimes() ? "on" : "off"}`, () => {
          switchChime();
          redraw();
        }),
        entry(LEAVE),
      ),
    ],
  };
}

function entry(item) {
  return button(item.label, () => {
    closeSheet();
    press(item);
  });
}
