// This game's finished sketches. A tap draws one again.

import { h } from "../kit/dom.js";
import { note, theirs } from "../kit/parts.js";
import { send } from "../line.js";
import { Easel } from "../pad/easel.js";
import { HEIGHT, Replay, Sketch } from "../pad/sketch.js";
import { openSheet, redraw, state } from "../state.js";

const REPLAY_MS = 3000;
const exhibits = new WeakMap();

export function openGallery() {
  state.pictures = null;
  if (send("AskPictures")) openSheet(gallerySheet);
}

function gallerySheet() {
  const { pictures } = state;
  const wall = pictures?.length
    ? h("div.wall", {}, [...pictures].reverse().map(figure))
    : note("Nothing has been drawn yet.");
  return { title: "Pictures", body: pictures && wall };
}

function figure(picture) {
  const { pad, prompt, picturist, guessed, width, ops } = picture;
  if (!exhibits.has(picture)) {
    exhibits.set(picture, { easel: new Easel(), sketch: new Sketch(width, false, ops) });
  }
  const exhibit = exhibits.get(picture);
  const onclick = () => {
    Object.assign(exhibit, { replay: new Replay(exhibit.sketch), began: performance.now() });
    redraw();
  };
  const props = {
    type: "button",
    onclick,
    "aria-label": `Replay ${prompt}`,
    style: { "aspect-ratio": `${width} / ${HEIGHT}` },
    after: () => paint(exhibit),
  };
  const credit = h("small", {}, theirs(picturist), guessed ? " · guessed" : " · not guessed");
  const caption = h("figcaption", {}, h("b", {}, theirs(prompt)), credit);
  return h("figure", { key: pad }, h("button.paper", props, exhibit.easel.canvas), caption);
}

function paint({ easel, sketch, replay, began }) {
  if (replay && !replay.isDone) {
    replay.advanceToShare((performance.now() - began) / REPLAY_MS);
    redraw();
  }
  easel.show(replay?.sketch ?? sketch);
}
