// Between games: how to get in, who has come, and the score.

import { h } from "../kit/dom.js";
import { note, theirs } from "../kit/parts.js";
import { qrCode } from "../kit/qr.js";
import { tr } from "../kit/translation.js";
import { codeField } from "./entrance.js";
import { brand, fitted } from "./parts.js";

export function lobbyPage(frame) {
  return h(
    "main.lobby",
    {},
    h("section.way-in", {}, frame.invitation ? wayIn(frame.invitation) : noCode(frame)),
    h("section.party", {}, brand(), people(frame), score(frame), suggestion(frame)),
  );
}

function wayIn({ qr, address, code }) {
  return [
    qrCode(qr),
    // Translators: under a QR code, and over a web address.
    note(tr("Scan it, or open")),
    fitted("p.address", {}, address),
    fitted("p.code", {}, code),
  ];
}

function noCode({ doors_open }) {
  if (!doors_open) return null;
  const why = tr("Type the new one, and this screen shows it to newcomers.");
  return [h("h2", {}, tr("The room code has changed")), codeField(), note(why)];
}

function people({ people, benches }) {
  if (!people.length)
    return h("p.nobody", {}, tr("Nobody is here yet. Scan the code with a phone."));
  const chip = ({ name, bench, online, has_screen, is_host }) => {
    const { colour = "quiet", mark } = benches[bench] ?? {};
    const isAway = has_screen && !online;
    const props = { key: name, "data-tone": colour, "data-away": isAway };
    const small = (isAway && tr("away")) || (is_host && tr("host"));
    return h("li", props, mark && `${mark} `, theirs(name), small && h("small", {}, small));
  };
  const byTeam = [...people].sort((a, b) => (a.bench ?? Infinity) - (b.bench ?? Infinity) || 0);
  return fitted("div.people", {}, h("ul", {}, byTeam.map(chip)));
}

function score(frame) {
  const rows = frame.score_rows.map((row) => h("li", {}, theirs(row)));
  const all = fitted("div", {}, h("ul", {}, rows));
  return rows.length > 0 && h("div.tonight", {}, h("h2", {}, tr("Tonight")), all);
}

function suggestion({ offers, people }) {
  const offer = people.length > 0 && offers.find((each) => each.suggested);
  const words = offer && [
    h("b", {}, tr("How about {game}?", { game: offer.title }), " "),
    offer.pitch,
  ];
  return words && fitted("p.suggestion", {}, words);
}
