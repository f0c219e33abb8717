// Between games.

import { h } from "../kit/dom.js";
import { tr } from "../kit/translation.js";
import { pressable } from "../press.js";
import { galleryButton } from "../sheets/gallery.js";
import { invitationCard } from "../sheets/invitation.js";
import { offers } from "../sheets/offers.js";
import { openings, score } from "../sheets/people.js";
import { talk } from "../sheets/talk.js";
import { bar } from "./bar.js";

export function lobbyPage(frame) {
  const saved = frame.commands.filter((command) => ["resume", "end-evening"].includes(command.id));
  return h(
    "main.lobby",
    {},
    bar(frame),
    h(
      "div.hall",
      {},
      h(
        "section",
        {},
        h("header", {}, h("h2", {}, tr("Teams")), frame.has_pictures && galleryButton()),
        score(frame),
        openings(frame),
      ),
      h(
        "section",
        {},
        h("h2", {}, tr("Games")),
        saved.map((command) => pressable(command)),
        offers(frame),
      ),
      frame.invitation && invitationCard(frame.invitation),
    ),
    talk(frame),
  );
}
