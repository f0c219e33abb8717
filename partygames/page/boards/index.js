// Each game's boards are in the file that the game names, which is loaded when it is first played.
// It exports `BOARDS`, by the presenter's screens. A board has `draw`, which lays out the middle of
// the usual page, and `cardButtons` if it takes actions on its cards; or else `page`, for all of it.
// If it exports `STYLES`, such as "styles/doodle.css", that is loaded before any board is shown.

import { boardLoader } from "./loader.js";

const RETRY_MS = 1000;

export const boardFor = boardLoader(
  (screens) => import(`./${screens}.js`),
  () => {
    // A browser remembers a module that failed, so only a new page can fetch it again.
    setTimeout(reloadOnceReachable, RETRY_MS);
  },
);

function reloadOnceReachable() {
  fetch(location.pathname).then(
    () => location.reload(),
    () => setTimeout(reloadOnceReachable, RETRY_MS),
  );
}
