// An open sheet has an entry in the browser's history, so that Back closes it and stays here.

import { closeSheet, redraw } from "../state.js";

let isGoingBack = false;

export function watchBack() {
  addEventListener("popstate", () => {
    if (isGoingBack) redraw();
    else closeSheet();
    isGoingBack = false;
  });
}

export function keepHistory(hasSheet) {
  if (isGoingBack || hasSheet === (history.state === "sheet")) return;
  isGoingBack = !hasSheet;
  if (hasSheet) history.pushState("sheet", "");
  else history.back();
}
