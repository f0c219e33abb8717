// The small things that every page is made of.

import { redraw, state } from "../state.js";
import { reading } from "./clock.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { tr } from "./translation.js";

export const NAME_LIMIT = 20;

/** `look` is "main", "quiet" or "". */
export function button(label, onclick, { look = "", tone, ...props } = {}) {
  const all = { type: "button", onclick, "data-look": look, "data-tone": tone, ...props };
  return h("button.button", all, label);
}

export function iconButton(name, label, onclick, props = {}) {
  const all = { type: "button", onclick, "aria-label": label, title: label, ...props };
  return h("button.round", { key: name, ...all }, icon(name));
}

export function badges(list, selector = "ul.badges") {
  const badge = ({ text, colour }) => h("li", { "data-tone": colour }, text);
  return list.length > 0 && h(selector, {}, list.map(badge));
}

export function note(text) {
  return text && h("p.note", {}, text);
}

/** Somebody's own words, which must not reorder the words around them. */
export function theirs(text) {
  return h("bdi", {}, text);
}

/**
 * One line to type. `submit` gets the text, and a note of it to pass to `send`, which brings it
 * back here if the table refuses it. One that `staysFilled` keeps its text, and may be sent empty.
 */
export function field({ id, label, example, limit, action, initial = "", ...more }) {
  const { submit, change, staysFilled, ...rest } = more;
  const onsubmit = (event) => {
    event.preventDefault();
    const text = event.target.elements.text.value;
    if (!(staysFilled || text.trim())) return;
    if (!staysFilled) state.drafts.delete(id);
    submit(text, { id, text });
    redraw();
  };
  const oninput = ({ target: { value } }) => {
    state.drafts.set(id, value);
    change?.(value);
  };
  return h(
    "form.field",
    { key: id, onsubmit },
    h("input", {
      name: "text",
      "aria-label": label,
      placeholder: example || label,
      maxlength: limit,
      dir: "auto",
      autocomplete: "off",
      enterkeyhint: "send",
      value: state.drafts.get(id) ?? initial,
      oninput,
      ...rest,
    }),
    state.typing && timeLeft(state.frame?.game),
    // The field keeps the focus, so that the keyboard stays up for the next guess.
    button(action ? icon("send") : tr("OK"), null, {
      type: "submit",
      look: "main",
      "aria-label": action,
      onmousedown: (event) => event.preventDefault(),
    }),
  );
}

/** A keyboard leaves no room for the bar, so the clock moves beside the field. */
function timeLeft(game) {
  const dial = game?.clock?.seconds > 0 ? game.clock : game?.hourglass;
  if (!dial) return null;
  const { face, isUrgent } = reading(dial);
  return h("span.time", { role: "timer", "data-urgent": isUrgent }, face);
}

const sizes = new Map();
const watched = new Map();
const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (target.isConnected) sizes.set(target.className, contentRect);
  }
  redraw();
});

/** A box whose contents are laid out for its size. Only one of each name is on the page. */
export function measured(name, build) {
  const after = (element) => {
    if (watched.get(name) === element) return;
    if (watched.has(name)) observer.unobserve(watched.get(name));
    watched.set(name, element);
    observer.observe(element);
  };
  const size = sizes.get(`measured ${name}`);
  return h(`div.measured.${name}`, { after }, size?.width > 0 && size.height > 0 && build(size));
}
