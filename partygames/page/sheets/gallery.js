// This game's finished sketches. A tap draws one again.

import { h } from "../kit/dom.js";
import { note, theirs } from "../kit/parts.js";
import { send } from "../line.js";
import { Picture } from "../pad/picture.js";
import { openSheet, state } from "../state.js";

const onShow = new WeakMap();

export function openGallery() {
  state.pictures = null;
  if (send("AskPictures")) openSheet(gallerySheet);
}

function gallerySheet() {
  const { pictures } = state;
  const wall = pictures?.length
    ? h("div.wall", {}, pictures.map(figure))
    : note("Nothing has been drawn yet.");
  return { title: "Pictures", body: pictures && wall };
}

function figure(picture) {
  const { pad, prompt, picturist, guessed, width, ops } = picture;
  if (!onShow.has(picture)) onShow.set(picture, new Picture(width, ops));
  const credit = h("small", {}, theirs(picturist), guessed ? " · guessed" : " · not guessed");
  const caption = h("figcaption", {}, h("b", {}, theirs(prompt)), credit);
  return h("figure", { key: pad }, onShow.get(picture).view(`Replay ${prompt}`), caption);
}
