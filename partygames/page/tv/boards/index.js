// A game's boards for the big screen are in the file here that the game names, if there is one.
// It exports `BOARDS`, by the presenter's screens, and may export `STYLES`, a sheet to load first.
// A board's `draw(game)` lays out all that is under the heading. Its `sound(shows, before)`, if it
// has one, may name a tune of sound.js for a change. One that `givesAdvice` takes the presenter's
// advice and the record out of the heading, to show them itself.

import { loadStyles } from "../../boards/index.js";
import { redraw } from "../../state.js";

const LOADING = { draw: () => null, isLoading: true };
const loaded = new Map();
let hasFailed = false;

/** Undefined for a screen that has no board of its own. */
export function boardFor({ screens, shows }) {
  if (!screens) return undefined;
  if (!loaded.has(screens)) load(screens);
  const boards = loaded.get(screens);
  return boards ? boards[shows.screen] : LOADING;
}

async function load(screens) {
  loaded.set(screens, null);
  try {
    const { BOARDS, STYLES = [] } = await import(`./${screens}.js`);
    await Promise.all([STYLES].flat().map(loadStyles));
    loaded.set(screens, BOARDS);
  } catch {
    hasFailed = true;
    loaded.set(screens, {});
  }
  redraw();
}

/** After a gap, which may have been the cause. Only a new page can fetch a module again. */
export function reloadIfBoardFailed() {
  if (hasFailed) location.reload();
}
