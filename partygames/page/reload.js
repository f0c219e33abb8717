// A reload loses neither what the table has yet to get, nor what is half typed.

import { leaveForReload, takeAfterReload } from "./kit/memory.js";
import { outbox } from "./outbox.js";
import { finger } from "./pad/finger.js";
import { state } from "./state.js";
import { sendDrafts } from "./typing.js";

export function carryAcrossReloads() {
  const left = takeAfterReload("unsent");
  // A copy of a tab gets this too, and two tabs should not count in one run without need.
  if (left?.outbox.waiting.length) Object.assign(outbox, left.outbox);
  state.drafts = new Map(left?.drafts);
  addEventListener("pagehide", leave);
  // A phone may end a page that is out of sight, and not tell it.
  document.addEventListener("visibilitychange", () =>
    document.hidden ? leave() : takeAfterReload("unsent"),
  );
}

function leave() {
  finger.lift();
  sendDrafts();
  leaveForReload("unsent", { outbox, drafts: [...state.drafts] });
}
