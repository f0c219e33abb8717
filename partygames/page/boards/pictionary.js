// Pictionary's four screens.

import { h } from "../kit/dom.js";
import { badges, note, theirs } from "../kit/parts.js";
import { pads } from "./pads.js";
import { die, track } from "./track.js";

export const STYLES = "styles/track.css";
export const BOARDS = {
  board: { draw: trackBoard },
  prompt: { draw: prompt },
  sketch: { draw: sketch },
  reveal: { draw: answer },
};

function trackBoard({ shows: { board } }) {
  const latest = h("div.latest", {}, board.throw && die(board.throw), notes(board));
  return [track(board), badges(board.legend, "ul.legend"), challenge(board), latest];
}

function prompt({ shows: { board, badges: kinds } }) {
  return [promptCard(board, kinds), challenge(board), notes(board)];
}

function sketch(game) {
  const { board, badges: kinds } = game.shows;
  const hasPads = game.pads.length > 0;
  const reminder = board.prompts.length > 0 && h("p.challenge", {}, board.prompts.join(" + "));
  const withoutPads = board.prompts.length ? promptCard(board, kinds) : track(board);
  return [
    hasPads ? [pads(game, game.pads), reminder] : withoutPads,
    challenge(board),
    badges(board.found),
  ];
}

function answer(game) {
  const { board } = game.shows;
  const { text, credit, guessed } = board.answer;
  return [
    h(
      "div.answer",
      { key: text, "data-tone": guessed ? "green" : "sand" },
      h("strong", { style: sized(text) }, theirs(text)),
      h("p", {}, credit),
    ),
    game.pads.length ? pads(game, game.pads, true) : track(board),
  ];
}

function promptCard({ prompts }, kinds) {
  const style = sized(prompts.join(" "));
  const words = prompts.map((text) => h("strong", { style }, theirs(text)));
  return h("div.prompt", { key: prompts.join(), "data-tone": kinds[0]?.colour }, words);
}

function sized(text) {
  const longest = Math.max(...text.split(" ").map((word) => word.length));
  return { "--letters": Math.max(8, longest, text.length / 2) };
}

function challenge(board) {
  return board.challenge && h("p.challenge", {}, board.challenge);
}

function notes(board) {
  return note(board.notes.join(" "));
}
