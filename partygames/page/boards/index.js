// Each game's boards are in the file that the game names, which is loaded when it is first played.
// It exports `BOARDS`, by the presenter's screens. A board has `draw`, which lays out the middle of
// the usual page, and `cardButtons` if it takes actions on its cards; or else `page`, for all of it.
// If it exports `STYLES`, such as "styles/doodle.css", that is loaded before any board is shown.

import { redraw } from "../state.js";

const RETRY_MS = 1000;
const LOADING = { draw: () => null, isLoading: true };
const loaded = new Map();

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
    const { BOARDS, STYLES } = await import(`./${screens}.js`);
    if (STYLES) await loadStyles(STYLES);
    loaded.set(screens, BOARDS);
    redraw();
  } catch {
    // A browser remembers a module that failed, so only a new page can fetch it again.
    setTimeout(reloadOnceReachable, RETRY_MS);
  }
}

export function loadStyles(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

function reloadOnceReachable() {
  fetch(location.pathname).then(
    () => location.reload(),
    () => setTimeout(reloadOnceReachable, RETRY_MS),
  );
}
