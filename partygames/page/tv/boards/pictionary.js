// Pictionary: the track and the die, the live pads, and the answer.

import { pads } from "../../boards/pads.js";
import { die, track } from "../../boards/track.js";
import { h } from "../../kit/dom.js";
import { badges } from "../../kit/parts.js";
import { state } from "../../state.js";
import { answer, fitted, guesses } from "../parts.js";

export const STYLES = ["styles/track.css", "tv/styles/pictionary.css"];
export const BOARDS = {
  board: { draw: trackBoard, sound },
  sketch: { draw: sketch },
  reveal: { draw: reveal, sound },
};

function trackBoard({ shows: { board } }) {
  const hasLanded = board.throw && !state.show?.tumbling;
  const words = [board.challenge && h("b", {}, `${board.challenge} `), board.notes.join(" ")];
  return [
    track(board),
    h("div.latest", {}, hasLanded && die(board.throw), fitted("p", {}, words)),
    badges(board.legend, "ul.legend"),
  ];
}

function sketch(game) {
  const { board } = game.shows;
  const rules = [board.challenge && { text: board.challenge, colour: "accent" }, ...board.found];
  return [
    badges(rules.filter(Boolean), "ul.legend"),
    game.pads.length ? pads(game, game.pads) : track(board),
    guesses(),
  ];
}

function reveal(game) {
  const { board } = game.shows;
  const { text, credit, guessed } = board.answer;
  const showsPads = game.pads.length > 0 && !state.show?.thrown;
  return [answer(text, credit, guessed), showsPads ? pads(game, game.pads) : track(board)];
}

function sound({ board }, before) {
  return board.throw && board.throw.id !== before.board.throw?.id && "die";
}
