// A word as large as its card allows. A long one is narrowed before it is made smaller.

import { h } from "../kit/dom.js";

const LEGIBLE = 10.5; // In a wide typeface, a word is narrowed further to stay this tall.
const NARROWEST = 0.72;
const BREAKS_UNDER = 0.58; // A word that would be narrower than this goes on two lines.
const MARGINS = 13;
const LINE_HEIGHT = 1.1;

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;

export function lettering(word, lang, room, largest = usualSize(room)) {
  const width = room.width - Math.max(MARGINS, room.width / 8);
  const sizeOf = (lines) => Math.min(largest, width / NARROWEST / ems(lines));
  let lines = [word];
  const isTooLong = width / (ems(lines) * LEGIBLE) < BREAKS_UNDER;
  if (word.includes(" ") ? sizeOf(lines) < largest : isTooLong) lines = halves(word);
  const tallest = room.height / (lines.length + 0.8) / LINE_HEIGHT;
  const size = Math.min(Math.max(sizeOf(lines), LEGIBLE), tallest);
  const narrowed = Math.min(1, width / (ems(lines) * size));
  const style = { "font-size": `${size}px`, transform: `scaleX(${narrowed})` };
  return h("span.word", { style, lang, dir: "auto" }, lines.join("\n"));
}

function usualSize({ width, height }) {
  return Math.min(Math.max(14, width / 6.5), height / 2.6);
}

function ems(lines) {
  return Math.max(...lines.map((line) => ruler.measureText(line).width / 100));
}

/** At the space or hyphen nearest its middle, or else at the middle. */
function halves(word) {
  const letters = word.match(/\P{M}\p{M}*/gu) ?? [word];
  const middle = letters.length / 2;
  const breaks = letters.flatMap((letter, at) => (" -".includes(letter) ? [at + 1] : []));
  const [nearest] = breaks.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  const cut = nearest ?? Math.ceil(middle);
  const first = letters.slice(0, cut).join("");
  return [nearest ? first.trim() : `${first}-`, letters.slice(cut).join("")];
}
