// The games that could be started, and their rules.

import { h } from "../kit/dom.js";
import { button, note } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { send } from "../line.js";
import { ask, perform, pressable } from "../press.js";
import { openSheet, state } from "../state.js";
import { openSetUp } from "./set-up.js";

const TONES = ["accent", "orange", "green", "cyan", "magenta"];

export function offers(frame) {
  return frame.offers.map((offer, at) =>
    h(
      "article.offer",
      { key: offer.game, "data-tone": TONES[at % TONES.length] },
      h("h3", {}, offer.title, offer.suggested && h("b.flag", {}, tr("Suits your party"))),
      h("p", {}, offer.pitch),
      note(offer.summary),
      pressable(offer.start, { look: "main" }),
      h(
        "div.buttons",
        {},
        about(offer, tr("Rules"), () => openGuide(offer.game, offer.title)),
        frame.manages && about(offer, tr("Set up"), () => openSetUp(offer.game)),
        offer.alone.length > 0 && about(offer, tr("Play alone"), () => chooseWay(offer)),
      ),
    ),
  );
}

export function offersSheet() {
  return { title: tr("Another game"), body: offers(state.frame) };
}

export function openGuide(game, title) {
  const section = ({ heading, paragraphs }) => [
    h("h3", {}, heading),
    paragraphs.map((text) => h("p", {}, text)),
  ];
  state.guide = null;
  const askAgain = () => state.guide || send("AskGuide", { game });
  askAgain();
  openSheet(() => ({ title, body: state.guide?.map(section), askAgain }));
}

function about(offer, label, onclick) {
  return button(label, onclick, { look: "quiet", "aria-label": `${label}: ${offer.title}` });
}

function chooseWay({ title, alone }) {
  const described = (way) => h("span.way", {}, way.label, h("small", {}, way.question));
  const ways = alone.map((way) => ({ ...way, label: described(way) }));
  ask(tr("{game}, alone", { game: title }), ways, perform);
}
