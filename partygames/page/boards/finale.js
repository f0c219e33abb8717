// The finale: the standings and the last word, the vote for a drawing, and an award.

import { h } from "../kit/dom.js";
import { theirs } from "../kit/parts.js";
import { pads } from "./pads.js";

export const STYLES = "styles/finale.css";
export const BOARDS = { rows: { draw: rows }, vote: { draw: vote }, award: { draw: award } };

export function rows({ shows }) {
  const row = ({ place, name, text, colour }) =>
    h(
      "li",
      { key: name, "data-tone": colour },
      h("small", {}, String(place)),
      h("b", {}, theirs(name)),
      h("span", {}, theirs(text)),
    );
  return h(
    "ol.finale-rows",
    { "data-many": shows.board.rows.length > 8 },
    shows.board.rows.map(row),
  );
}

export function vote(game) {
  const captioned = (each, at) => ({ ...each, picturist: game.shows.board.captions[at] });
  return pads(game, game.pads.map(captioned));
}

function award(game) {
  const { winner, detail } = game.shows.board;
  const props = { key: winner + detail, "data-tone": "yellow" };
  return [
    h("div.award", props, h("strong", {}, theirs(winner)), h("p", {}, theirs(detail))),
    game.pads.length > 0 && pads(game, game.pads),
  ];
}
