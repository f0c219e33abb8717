// The finale: the standings and the last word, the vote for a drawing, and an award.

import { rows, vote } from "../../boards/finale.js";
import { pads } from "../../boards/pads.js";
import { answer, fitted } from "../parts.js";

export const STYLES = ["styles/finale.css", "tv/styles/finale.css"];
export const BOARDS = {
  rows: { draw: (game) => fitted("div.finale", {}, rows(game)) },
  vote: { draw: vote },
  award: {
    draw: award,
    sound: ({ board }, before) => board.detail !== before.board.detail && "hit",
  },
};

function award(game) {
  const { winner, detail } = game.shows.board;
  return [answer(winner, detail, true), game.pads.length > 0 && pads(game, game.pads)];
}
