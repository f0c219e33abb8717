// Which files this page was made from. The door turns away a page that has others than its own.

import { leaveForReload, takeAfterReload } from "./memory.js";

export const VERSION = document.querySelector("meta[name=version]").content;

const replaced = takeAfterReload("version");

/** Returns whether it does. A cache on the way may keep serving this page, so it tries once. */
export function reloadsForNewVersion() {
  const isWorthIt = replaced !== VERSION && leaveForReload("version", VERSION);
  if (isWorthIt) location.reload();
  return isWorthIt;
}
