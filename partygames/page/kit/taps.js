// A finger that lands twice presses once, whatever has appeared under it in between.

const SECOND_TAP_MS = 500;
const LINGERS_MS = 2000; // For how long after it lifts a finger may still be about to land again.
const REACH = 32; // In pixels.
const CONTROLS = "button, input, select, label, summary, .paper";
const TAPPED_IN_A_ROW = "[role=toolbar], .paper, input, [data-repeats]";

/** The latest touch that counted. */
let last = null;
let isSecond = false;

export function guardTaps() {
  const listen = (type, listener) => addEventListener(type, listener, true);
  listen("pointerdown", land);
  listen("pointerup", (event) => {
    if (last && !isSecond) last.liftedAt = event.timeStamp;
  });
  listen("pointercancel", () => {
    last = null; // It was a scroll.
  });
  listen("keydown", () => {
    isSecond = false;
  });
  for (const type of ["pointerdown", "mousedown", "click"]) listen(type, dropIfSecond);
}

/** Call it after drawing. A slow answer may change a control just as a finger tries again. */
export function noteWhatAppeared() {
  const now = performance.now();
  if (!last || now - last.liftedAt > LINGERS_MS) return;
  const { control, words } = whatIsAt(last);
  if (control !== last.control || words !== last.words) {
    Object.assign(last, { control, words, changedAt: now });
  }
}

function land(event) {
  isSecond = last !== null && isSecondTap(event);
  if (isSecond) return;
  const place = { x: event.clientX, y: event.clientY };
  const wasDrawing = event.target.matches(".paper");
  last = { ...place, ...whatIsAt(place), wasDrawing, changedAt: 0 };
}

function isSecondTap(event) {
  const { x, y, wasDrawing, liftedAt, changedAt } = last;
  // A finger whose pad has just gone may land again anywhere.
  const reach = wasDrawing && changedAt ? Infinity : REACH;
  const isNear = Math.hypot(event.clientX - x, event.clientY - y) <= reach;
  const isSoon = event.timeStamp - Math.max(liftedAt ?? -Infinity, changedAt) < SECOND_TAP_MS;
  const mayRepeat = !changedAt && event.target.closest(TAPPED_IN_A_ROW);
  return isNear && isSoon && !mayRepeat;
}

function dropIfSecond(event) {
  if (!isSecond) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.type === "click") isSecond = false;
}

/** Digits are left out, since a clock is the same control from one second to the next. */
function whatIsAt({ x, y }) {
  const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
  return { control, words: control?.matches("button") && control.textContent.replace(/\d/g, "") };
}
