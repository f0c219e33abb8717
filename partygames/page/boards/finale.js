// The finale: the standings and the last word, the vote for a drawing, and an award.

import { h } from "../kit/dom.js";
import { button, theirs } from "../kit/parts.js";
import { gamePage } from "../pages/game.js";
import { press } from "../press.js";
import { state } from "../state.js";
import { pads } from "./pads.js";

const CAPTION_REM = 2.7;

export const STYLES = "styles/finale.css";
export const BOARDS = {
  rows: { draw: rows },
  vote: { page: votePage, draw: vote, cardButtons: ballot },
  award: { draw: award },
};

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
  return pads(game, game.pads.map(captioned), true, CAPTION_REM);
}

function votePage(frame) {
  const { game } = frame;
  const actions = game.shows.actions.filter((action) => !action.digit);
  return gamePage({ ...frame, game: { ...game, shows: { ...game.shows, actions } } });
}

/** By number, since six prompts on buttons would leave the drawings no room. */
function ballot() {
  const { actions, board } = state.frame.game.shows;
  const each = (action) => {
    const isChosen = Number(action.digit) - 1 === board.own_vote;
    const props = { key: action.digit, look: "main", "aria-label": action.label };
    return button([action.digit, isChosen && "✓"], () => press(action), props);
  };
  return actions.filter((action) => action.digit).map(each);
}

function award(game) {
  const { winner, detail } = game.shows.board;
  const props = { key: winner + detail, "data-tone": "yellow" };
  return [
    h("div.award", props, h("strong", {}, theirs(winner)), h("p", {}, theirs(detail))),
    game.pads.length > 0 && pads(game, game.pads),
  ];
}
