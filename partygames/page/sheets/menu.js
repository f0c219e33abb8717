// Everything that is needed only now and then.

import { chimes, switchChime } from "../kit/chime.js";
import { h } from "../kit/dom.js";
import { recall, remember } from "../kit/memory.js";
import { button } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { languagePicker } from "../language-picker.js";
import { press } from "../press.js";
import { closeSheet, openSheet, redraw, state } from "../state.js";
import { galleryButton } from "./gallery.js";
import { invitationSheet } from "./invitation.js";
import { offersSheet, openGuide } from "./offers.js";
import { peopleSheet, score } from "./people.js";
import { logSheet } from "./talk.js";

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
    title: game?.title ?? tr("The table"),
    corner: languagePicker(),
    body: [
      score(frame),
      h("div.menu", {}, [...actions, ...frame.commands].map(entry)),
      h(
        "div.menu",
        {},
        game && button(tr("How to play"), () => openGuide(game.name, game.title)),
        game && link(tr("Log"), logSheet),
        galleryButton(),
        link(tr("Teams"), peopleSheet),
        game && link(tr("Another game"), offersSheet),
        frame.invitation && link(tr("Invite players"), invitationSheet),
        button(isCalm ? tr("Animations: off") : tr("Animations: on"), switchCalm),
        button(chimes() ? tr("Chime on my turn: on") : tr("Chime on my turn: off"), () => {
          switchChime();
          redraw();
        }),
        entry({
          label: tr("Leave the table"),
          question: tr("Leave?"),
          request: { type: "Goodbye" },
        }),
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
