// The track as a winding path, with the pawns on it and the die beside it.

import { h } from "../kit/dom.js";
import { measured } from "../kit/parts.js";
import { tr, withCommas } from "../kit/translation.js";
import { state } from "../state.js";

const STEP = 100;
const ROW = 112;
const HEADROOM = 20; // For a pawn on the top row, and for the word under the bottom row.
const PAWN = "M-27 30q2-18 15-38a21 21 0 1124 0q13 20 15 38q-27 12-54 0z";
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];

export function track(board) {
  return measured("track", (size) => {
    const count = board.track.length;
    const across = bestAcross(count, size);
    const places = board.track.map((_, square) => placeOf(square, across));
    const whereIs = ({ title, square }) =>
      tr("{team}: square {square} of {total}", { team: title, square: square + 1, total: count });
    const props = {
      viewBox: `0 ${-HEADROOM} ${across * STEP} ${heightOf(count, across)}`,
      role: "img",
      "aria-label": withCommas(board.pawns.map(whereIs)),
    };
    const squares = board.track.map((each, at) => square(each, places[at], at, count));
    const road = h("polyline.road", { points: places.join(" ") });
    return [
      h("svg", props, road, squares, pawns(board, places)),
      state.show?.thrown && die(state.show.thrown, !state.show.tumbling),
    ];
  });
}

function heightOf(count, across) {
  return Math.ceil(count / across) * ROW + 2 * HEADROOM;
}

function bestAcross(count, { width, height }) {
  const scale = (across) => Math.min(width / (across * STEP), height / heightOf(count, across));
  const all = Array.from({ length: count }, (_, n) => n + 1);
  return all.reduce((best, across) => (scale(across) > scale(best) ? across : best));
}

function placeOf(square, across) {
  const row = Math.floor(square / across);
  const column = row % 2 ? across - 1 - (square % across) : square % across;
  return [(column + 0.5) * STEP, (row + 0.5) * ROW - 6];
}

function square([mark, colour], [x, y], at, count) {
  const isFinish = at === count - 1;
  const name = (at === 0 && tr("START")) || (isFinish && tr("FINISH"));
  return h(
    isFinish ? "g.square.finish" : "g.square",
    { "data-tone": colour, transform: `translate(${x} ${y})` },
    isFinish && h("circle.rim", { r: 41 }),
    h("circle", { r: isFinish ? 41 : 30 }),
    h("text", { y: 11 }, mark),
    name && h("text.name", { y: 60, style: { "--letters": name.length } }, name),
  );
}

function pawns(board, places) {
  const { thrown, stepsLeft } = state.show ?? {};
  const squareOf = (pawn) => pawn.square - (pawn.number === thrown?.pawn ? stepsLeft : 0);
  return board.pawns.map((pawn) => {
    const company = board.pawns.filter((other) => squareOf(other) === squareOf(pawn));
    const aside = (company.indexOf(pawn) - (company.length - 1) / 2) * (76 / company.length);
    const [x, y] = places[squareOf(pawn)];
    const style = { transform: `translate(${x + aside}px, ${y - 10}px)` };
    const mark = state.frame.benches[pawn.number - 1]?.mark;
    const props = { key: pawn.number, "data-tone": pawn.colour, style };
    return h("g.pawn", props, h("path", { d: PAWN }), h("text", { y: 24 }, mark));
  });
}

export function die(thrown, hasLanded) {
  const pip = (at) =>
    h("i", { style: { "grid-area": `${1 + Math.floor(at / 3)} / ${1 + (at % 3)}` } });
  const props = { key: thrown.id, "data-landed": hasLanded, "aria-hidden": true };
  return h("div.die", props, [...PIPS[thrown.die - 1]].map(pip));
}
