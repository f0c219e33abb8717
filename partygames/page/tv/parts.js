// What the big screen's pages and boards are made of. Sizes are in rem: the screen is 64 by 36.

import { h } from "../kit/dom.js";
import { theirs } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { state } from "../state.js";

const SMALLEST_EM = 0.2;
const GUESSES_SHOWN = 8;
const fittedFor = new WeakMap();

export function brand() {
  return h("div.brand", {}, h("img", { src: "icon.svg", alt: "" }), h("h1", {}, "partygames"));
}

/**
 * A box whose contents shrink until they fit it, in any script. Its styles give it the largest
 * size of type, and a height that does not depend on what it holds.
 */
export function fitted(selector, props, ...children) {
  return h(`${selector}.fitted`, { ...props, after: shrink }, h("div", {}, children));
}

function shrink(box) {
  const { clientWidth, clientHeight, firstChild: inner } = box;
  const occasion = [box.textContent, clientWidth, clientHeight].join();
  if (fittedFor.get(box) === occasion) return;
  fittedFor.set(box, occasion);
  for (let size = 1; size > SMALLEST_EM; size *= 0.93) {
    inner.style.fontSize = `${size}em`;
    if (inner.offsetHeight <= clientHeight && inner.scrollWidth <= inner.clientWidth) break;
  }
}

/** The latest typed guesses, the newest first, as many as fit in a row. */
export function guesses() {
  const lines = state.frame.feed.filter((line) => line.is_guess).slice(-GUESSES_SHOWN);
  const bubble = ({ number, author, text, colour }) =>
    h("li", { key: number, "data-tone": colour }, h("small", {}, theirs(author)), theirs(text));
  return h("ol.guesses", { "aria-label": tr("Guesses") }, lines.reverse().map(bubble));
}

/** What was being drawn, and who got it. */
export function answer(text, credit, isGuessed) {
  const props = { key: text, "data-tone": isGuessed ? "green" : "sand" };
  return h("div.answer", props, fitted("strong", {}, theirs(text)), fitted("p", {}, credit));
}

export function dots() {
  return h("span.dots", { role: "img", "aria-label": "…" }, h("i"), h("i"), h("i"));
}
