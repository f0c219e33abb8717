// Telephone: who is still at work, the show, and the album, which turns its own pages.

import { h } from "../../kit/dom.js";
import { theirs } from "../../kit/parts.js";
import { tr } from "../../kit/translation.js";
import { isCalm } from "../../moments.js";
import { Picture } from "../../pad/picture.js";
import { redraw, state } from "../../state.js";
import { dots, fitted } from "../parts.js";

const PAGE_MS = 9000;
// Up to so many entries fit a page of the album, if each is so many rem wide.
const ENTRY_WIDTHS = [
  [2, 30],
  [4, 22],
  [6, 19.5],
  [8, 14.4],
  [12, 13],
  [Infinity, 9.2],
];

export const STYLES = "tv/styles/telephone.css";
export const BOARDS = {
  wait: { draw: workers },
  show: { draw: show, sound },
  album: { draw: album },
};

const pictures = new WeakMap();
let opened = { game: "", at: 0 };
let pageTurner = 0;

function workers({ shows: { board } }) {
  const worker = ({ name, colour, state: doing }) =>
    h(
      "li",
      { key: name, "data-tone": colour, "data-state": doing },
      theirs(name),
      doing === "working"
        ? dots()
        : h("small", {}, doing === "done" ? ["✓ ", tr("done")] : tr("away")),
    );
  return fitted("div.workers", {}, h("ul", {}, board.workers.map(worker)));
}

function show({ shows: { board }, clock }) {
  const { stage, replay } = board;
  const latest = stage.at(-1);
  const picture = pictureOf(latest.pad);
  if (picture && replay && !picture.replay && !isCalm()) {
    picture.play(replay * 1000);
    picture.began = state.dialsReadAt - clock.elapsed * 1000; // In step with every other screen.
  }
  // The place of a drawing that is about to be shown is kept for it.
  const isTall = ({ pad, text }) => Boolean(pad) || (!text && !stage[0].pad);
  const entries = stage.map((each) => entry(each, { "data-tall": isTall(each) }));
  const laugh = (_, at) => h("i", { style: { left: `${6 + ((at * 47) % 85)}%` } }, "😂");
  return [
    h("ol.stage", { "data-all-words": !stage.some(isTall) }, entries),
    h("div.laughter", { "aria-hidden": true }, Array.from({ length: latest.laughs }, laugh)),
  ];
}

function sound({ board }, before) {
  const [now, was] = [board.stage.at(-1), before.board.stage.at(-1)];
  if (now.caption !== was?.caption) return "turn";
  if (now.text !== was.text || now.pad !== was.pad) return "arrival";
  return now.laughs > was.laughs && "laugh";
}

function album({ id, shows: { board } }) {
  const best = board.stage.length ? [{ title: tr("The biggest laugh"), panels: board.stage }] : [];
  const pages = [...best, ...board.strips];
  if (opened.game !== id) opened = { game: id, at: performance.now() };
  const openFor = performance.now() - opened.at;
  const page = Math.floor(openFor / PAGE_MS) % pages.length;
  clearTimeout(pageTurner);
  pageTurner = setTimeout(redraw, PAGE_MS - (openFor % PAGE_MS));
  const { title, panels } = pages[page];
  const [, width] = ENTRY_WIDTHS.find(([most]) => panels.length <= most);
  const entries = panels.map((each) => entry(each));
  return [
    h("h2.leaf", {}, theirs(title)),
    h("ol.album", { key: page, style: { "--entry": `${width}rem` } }, entries),
  ];
}

function entry({ caption, colour, text, pad, laughs }, props = {}) {
  const count = laughs > 0 && h("b", { key: laughs }, ` 😂 ${laughs}`);
  return h(
    "li",
    { key: `${caption} ${pad}${text}`, "data-tone": colour, ...props },
    fitted("p.caption", {}, caption, count),
    pictureOf(pad)?.view(caption) ?? fitted("p.phrase", {}, text ? theirs(text) : dots()),
  );
}

function pictureOf(pad) {
  const sketch = state.sketches.get(pad);
  if (sketch && !pictures.has(sketch)) pictures.set(sketch, new Picture(sketch.width, sketch.ops));
  return pictures.get(sketch);
}
