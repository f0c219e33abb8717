// Telephone: a chain reads down the screen, like a conversation.

import { h } from "../kit/dom.js";
import { button, theirs } from "../kit/parts.js";
import { saveButtons } from "../kit/save.js";
import { tr } from "../kit/translation.js";
import { isCalm } from "../moments.js";
import { Picture } from "../pad/picture.js";
import { drawingPage } from "../pages/drawing.js";
import { gamePage } from "../pages/game.js";
import { press } from "../press.js";
import { redraw, state } from "../state.js";
import { pads } from "./pads.js";
import { chainImage } from "./telephone-image.js";

export const STYLES = "styles/telephone.css";
export const BOARDS = {
  write: { draw: given },
  draw: { page: drawing, draw: () => null },
  wait: { draw: workers },
  show: { page: showPage, draw: show, cardButtons: showButtons },
  album: { draw: album },
};

/** By sketch, and only of those on show, since each holds a canvas. */
let pictures = new Map();
let scrolledFor = "";
let leaf = { game: "", page: 0 };

function given(game) {
  const [panel] = game.shows.board.stage;
  return game.pads.length ? pads(game, game.pads) : h("ol.chain", {}, cards([panel]));
}

function drawing(frame) {
  const page = drawingPage(frame);
  const isLong = frame.game.shows.headline.length > 40;
  return { ...page, props: { ...page.props, "data-long-phrase": isLong } };
}

function workers({ shows: { board } }) {
  const worker = ({ name, colour, state: doing }) =>
    h(
      "li",
      { "data-tone": colour, "data-state": doing },
      theirs(name),
      doing === "working" ? dots() : h("small", {}, doing === "done" ? "✓" : tr("away")),
    );
  return h("ul.workers", {}, board.workers.map(worker));
}

/** The buttons are the board's own, so that they keep their places between the beats. */
function showPage(frame) {
  const { game } = frame;
  return gamePage({ ...frame, game: { ...game, shows: { ...game.shows, actions: [] } } });
}

function showButtons() {
  const { actions, advice } = state.frame.game.shows;
  const each = (id, label, look) => {
    const action = actions.find((offered) => offered.id === id);
    const props = { key: id, look, disabled: !action };
    return button([id === "laugh" && "😂 ", action?.label ?? label], () => press(action), props);
  };
  const stepsOn = !advice; // Whoever does not is told who does.
  return [
    each("laugh", tr("Laugh"), stepsOn ? "" : "main"),
    stepsOn && each("next", tr("Next"), "main"),
  ];
}

function show({ shows: { board, badges }, clock }) {
  const latest = board.stage.at(-1);
  const isTeasing = !(latest.text || latest.pad);
  const soFar = [...board.strips[0].panels, ...(isTeasing ? [latest] : [])];
  const panels = board.closing ? board.stage : soFar;
  const key = `${badges[0].text} ${board.closing}`;
  const after = (list) => {
    const place = [key, panels.length, list.scrollHeight, list.clientHeight].join();
    if (place !== scrolledFor) list.scrollTop = list.scrollHeight;
    scrolledFor = place;
  };
  const items = cards(panels);
  const picture = pictures.get(state.sketches.get(latest.pad));
  if (picture && board.replay && !picture.replay && !isCalm()) {
    picture.play(board.replay * 1000);
    picture.began = state.dialsReadAt - clock.elapsed * 1000; // In step with every other screen.
  }
  const laugh = (_, at) => h("i", { style: { left: `${8 + ((at * 47) % 75)}%` } }, "😂");
  return [
    h("ol.chain", { key, after, "data-closing": board.closing }, items),
    h("div.laughter", { "aria-hidden": true }, Array.from({ length: latest.laughs }, laugh)),
  ];
}

function album({ id, shows: { board } }) {
  const best = board.stage.length ? [{ title: tr("The biggest laugh"), panels: board.stage }] : [];
  const pages = [...best, ...board.strips];
  if (leaf.game !== id) leaf = { game: id, page: 0 };
  const { title, panels } = pages[leaf.page];
  const turn = (label, name, by) => {
    const onclick = () => {
      leaf.page = (leaf.page + by + pages.length) % pages.length;
      redraw();
    };
    return button(label, onclick, { key: name, "aria-label": name, "data-repeats": true });
  };
  const paint = () => chainImage(title, panels, ({ pad }) => pictureOf(pad).toCanvas());
  return [
    h(
      "div.leaves",
      {},
      turn("‹", tr("Previous chain"), -1),
      h("b", {}, theirs(title)),
      saveButtons(title, paint),
      turn("›", tr("Next chain"), 1),
    ),
    h("ol.chain", { key: leaf.page }, cards(panels)),
  ];
}

function cards(panels) {
  const sketches = panels.map(({ pad }) => state.sketches.get(pad));
  pictures = new Map([...pictures].filter(([sketch]) => sketches.includes(sketch)));
  return panels.map(({ caption, colour, text, pad, laughs }, at) =>
    h(
      "li",
      { key: at, "data-tone": colour },
      h("p", {}, theirs(caption), laughs > 0 && h("b", { key: laughs }, `😂 ${laughs}`)),
      pictureOf(pad)?.view(caption) ?? (text ? h("strong", {}, theirs(text)) : dots()),
    ),
  );
}

function pictureOf(pad) {
  const sketch = state.sketches.get(pad);
  if (sketch && !pictures.has(sketch)) pictures.set(sketch, new Picture(sketch.width, sketch.ops));
  return pictures.get(sketch);
}

function dots() {
  return h("span.dots", { "aria-label": "…" }, h("i"), h("i"), h("i"));
}
