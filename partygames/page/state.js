// All that the page shows. Whoever changes it calls `redraw`.

const TOAST_MS = 4000;

export const state = {
  /** "connecting", "online", "needs-code", "dismissed" or "outdated". */
  status: "connecting",
  /** Why the door or the table would not have us. */
  reason: "",
  frame: null,
  dialsReadAt: 0,
  /** By pad. */
  sketches: new Map(),
  guide: null,
  pictures: null,

  /** What lies over the page: a function that returns its title and its body. */
  sheet: null,
  toast: "",
  /** The moment or the throw that is being made a show of. */
  show: null,
  /** The place of the card that was tapped. */
  picked: null,
  /** The secret is hidden at once, without waiting for the table to hear of it. */
  veiled: false,
  /** Half-typed text, by field. */
  drafts: new Map(),
  chatReadTo: null,
  /** There is room for the chat and the log. */
  roomy: false,
  /** A keyboard has left little room. */
  typing: false,
};

let draw = null;
let isDue = false;
let toastTimer = 0;

export function drawWith(drawer) {
  draw = drawer;
  redraw();
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    draw?.();
  });
}

export function update(changes) {
  Object.assign(state, changes);
  redraw();
}

export function openSheet(sheet) {
  update({ sheet });
}

export function closeSheet() {
  update({ sheet: null });
}

export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => update({ toast: "" }), TOAST_MS);
  update({ toast: text });
}
