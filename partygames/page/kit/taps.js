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
    if (last && !isSecond) Object.assign(last, placeOf(event), { liftedAt: event.timeStamp });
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
  if (!last || last.changedAt || now - last.liftedAt > LINGERS_MS) return;
  const control = controlAt(last);
  if (control !== last.control || wordsOn(control) !== last.words) last.changedAt = now;
}

function land(event) {
  isSecond = last !== null && isSecondTap(event);
  if (isSecond) return;
  const control = controlAt(placeOf(event));
  // Somebody who is drawing may land again anywhere on the pad.
  const pad = control?.matches(".paper") && control.getBoundingClientRect();
  last = { ...placeOf(event), control, words: wordsOn(control), pad, changedAt: 0 };
}

function isSecondTap(event) {
  const { x, y } = placeOf(event);
  const { pad, liftedAt, changedAt } = last;
  const isOnPad = pad && x >= pad.left && x <= pad.right && y >= pad.top && y <= pad.bottom;
  const isNear = isOnPad || Math.hypot(x - last.x, y - last.y) <= REACH;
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

function placeOf({ clientX, clientY }) {
  return { x: clientX, y: clientY };
}

function controlAt({ x, y }) {
  return document.elementFromPoint(x, y)?.closest(CONTROLS);
}

/** A clock is the same control from one second to the next. */
function wordsOn(control) {
  return control?.matches("button") && control.textContent.replace(/\d/g, "");
}
