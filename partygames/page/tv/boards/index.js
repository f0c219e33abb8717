// A game's boards for the big screen are in the file here that the game names, if there is one.
// It exports `BOARDS`, by the presenter's screens, and may export `STYLES`, a sheet to load first.
// A board's `draw(game)` lays out all that is under the heading. Its `sound(shows, before)`, if it
// has one, may name a tune of sound.js for a change. One that `givesAdvice` takes the presenter's
// advice and the record out of the heading, to show them itself.

import { boardLoader } from "../../boards/loader.js";

let hasFailed = false;

export const boardFor = boardLoader(
  (screens) => import(`./${screens}.js`),
  () => {
    hasFailed = true;
    return {};
  },
);

/** After a gap, which may have been the cause. Only a new page can fetch a module again. */
export function reloadIfBoardFailed() {
  if (hasFailed) location.reload();
}
