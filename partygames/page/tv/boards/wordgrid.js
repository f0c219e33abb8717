// The grid of words, under the clue.

import { lettering } from "../../boards/lettering.js";
import { h } from "../../kit/dom.js";
import { badges, measured, theirs } from "../../kit/parts.js";
import { withCommas } from "../../kit/translation.js";
import { state } from "../../state.js";
import { fitted } from "../parts.js";

const ACROSS = 5;
const DENSE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u; // These need more height.

export const STYLES = "tv/styles/wordgrid.css";
export const BOARDS = { grid: { draw: grid, givesAdvice: true } };

function grid(game) {
  const { tiles, clue, allowance, news, legend } = game.shows.board;
  const cards = (size) => {
    const room = { width: size.width / ACROSS, height: (size.height * ACROSS) / tiles.length };
    return tiles.map((tile, place) => card(game, tile, place, room));
  };
  return [
    clue
      ? fitted("p.given", { key: clue }, h("strong", {}, theirs(clue)), h("span", {}, allowance))
      : fitted("p.last-turn", {}, `${news} ${game.shows.advice} ${game.record}`),
    measured("cards", cards),
    badges(legend, "ul.legend"),
  ];
}

function card({ pointers, shows }, tile, place, room) {
  const { word, covered, colour, mark, note } = tile;
  const pointing = Object.keys(pointers).filter((name) => pointers[name] === place);
  const props = {
    key: place,
    "data-tone": colour,
    "data-face": covered ? "covered" : colour ? "edged" : "plain",
    "data-turning": state.show?.moment?.place === place,
    "data-pointed": pointing.length > 0,
  };
  return h(
    "div.card",
    props,
    mark && h("span.mark", {}, mark),
    lettering(word, shows.board.language, room, DENSE.test(word) ? room.height / 2 : undefined),
    note && h("span.aside", {}, note),
    pointing.length > 0 && h("span.pointers", {}, theirs(withCommas(pointing))),
  );
}
