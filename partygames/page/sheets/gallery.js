// Tonight's pictures, from every game, a page at a time. A tap draws one again.

import { h } from "../kit/dom.js";
import { button, note, theirs } from "../kit/parts.js";
import { saveButtons } from "../kit/save.js";
import { tr } from "../kit/translation.js";
import { send } from "../line.js";
import { Picture } from "../pad/picture.js";
import { openSheet, state, update } from "../state.js";

const A_PAGE = 6;

const onShow = new WeakMap();
let skip = 0;

export function galleryButton(props) {
  const open = () => {
    turnTo(0);
    openSheet(gallerySheet);
  };
  return button(tr("Pictures"), open, { key: "pictures", ...props });
}

function turnTo(first) {
  skip = first;
  update({ pictures: null });
  send("AskPictures", { skip });
}

function gallerySheet() {
  const page = state.pictures?.skip === skip ? state.pictures : null;
  const wall = page?.total
    ? h("div.wall", {}, page.pictures.map(figure))
    : note(page ? tr("Nothing has been drawn tonight.") : tr("Fetching the pictures…"));
  return {
    title: tr("Tonight's pictures"),
    place: skip,
    body: wall,
    foot: page?.total > A_PAGE && pager(page),
    askAgain: () => page || turnTo(skip),
  };
}

function pager({ pictures, total }) {
  const last = skip + pictures.length;
  return h(
    "div.pager",
    {},
    button(tr("Newer"), () => turnTo(skip - A_PAGE), { disabled: skip === 0 }),
    note(tr("{first} to {last} of {total}", { first: skip + 1, last, total })),
    button(tr("Older"), () => turnTo(skip + A_PAGE), { disabled: last >= total }),
  );
}

function figure(picture) {
  const { game_id, pad, prompt, picturist, guessed, width, ops } = picture;
  if (!onShow.has(picture)) onShow.set(picture, new Picture(width, ops));
  const shown = onShow.get(picture);
  // Translators: said of a picture that somebody guessed.
  const credit = h("small", {}, theirs(picturist), guessed && [" · ", tr("guessed")]);
  const caption = [prompt, picturist].filter(Boolean).join(" · ");
  return h(
    "figure",
    { key: `${game_id}/${pad}` },
    shown.view(tr("Replay {picture}", { picture: prompt })),
    h(
      "figcaption",
      {},
      h("p", {}, h("b", {}, theirs(prompt)), credit),
      saveButtons(prompt, () => shown.toCanvas(caption)),
    ),
  );
}
