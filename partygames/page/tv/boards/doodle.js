// Doodle: the blanks over the live pad, the guesses, the standings and the podium.

import { pads } from "../../boards/pads.js";
import { h } from "../../kit/dom.js";
import { theirs } from "../../kit/parts.js";
import { language, marked, tr } from "../../kit/translation.js";
import { answer, fitted, guesses } from "../parts.js";

const STATUS = { draws: "✎", away: marked("away"), solved: "✓" };
const ON_THE_PODIUM = 3;
const BESIDE_THE_PAD = 10; // More could not be read. Everybody is shown between turns.

export const STYLES = "tv/styles/doodle.css";
export const BOARDS = {
  standings: { draw: ({ shows }) => standings(shows.board.standings) },
  sketch: { draw: sketch, sound },
  reveal: { draw: reveal },
  podium: { draw: podium },
};

function sketch(game) {
  const { board } = game.shows;
  const [known] = board.prompts;
  const top = known ? fitted("p.blanks", {}, theirs(known)) : blanks(board);
  return [beside(board.standings, top, pads(game, game.pads)), guesses()];
}

function sound({ board }, before) {
  const solved = ({ standings }) => standings.filter(({ status }) => status === "solved").length;
  if (solved(board) > solved(before.board)) return "hit";
  return board.blanks.join() !== before.board.blanks.join() && "turn";
}

function reveal(game) {
  const { answer: text, credit, is_guessed, standings: rows } = game.shows.board;
  const pad = game.pads.length > 0 && pads(game, game.pads);
  return beside(rows, answer(text, credit, is_guessed), pad);
}

function beside(rows, ...main) {
  return h("div.beside", {}, h("div.easel", {}, main), standings(rows.slice(0, BESIDE_THE_PAD)));
}

function blanks({ blanks, lengths }) {
  const kindOf = (char) =>
    char === "_" ? "hidden" : /[\p{L}\p{N}]/u.test(char) ? "letter" : "gap";
  const letter = (char, at) =>
    h("span", { key: `${at}${char}`, "data-kind": kindOf(char) }, char !== "_" && char);
  const props = { role: "img", "aria-label": blanks.join(" "), dir: "auto" };
  return (
    blanks.length > 0 && fitted("p.blanks", props, blanks.map(letter), h("small", {}, lengths))
  );
}

/** Each row slides from where it stood before this turn. */
function standings(rows, first = 0) {
  const best = Math.max(1, rows[0].score);
  const row = ({ name, colour, place, score, gain, was_at, status }, at) => {
    const style = { "--moved": was_at - at, "--share": score / best };
    return h(
      "li",
      { key: name, "data-tone": colour, "data-status": status, style },
      h("small", {}, String(place)),
      h("b", {}, theirs(name)),
      h("em", {}, gain ? `+${gain}` : STATUS[status] && tr(STATUS[status])),
      h("span", {}, score.toLocaleString(language())),
    );
  };
  const list = h("ol", { "data-many": rows.length - first > 8 }, rows.map(row).slice(first));
  return rows.length > first && fitted("div.standings", {}, list);
}

function podium({ shows: { board } }) {
  const step = ({ name, colour, place, score }) =>
    h(
      "li",
      { key: name, "data-tone": colour, style: { "--place": place } },
      fitted("b", {}, theirs(name)),
      h("span", {}, score.toLocaleString(language())),
      h("i", {}, String(place)),
    );
  return h(
    "div.beside",
    {},
    h("ol.podium", {}, board.standings.slice(0, ON_THE_PODIUM).map(step)),
    standings(board.standings, ON_THE_PODIUM),
  );
}
