// Loads a game's boards and their styles when it is first played, for a phone or the big screen.

import { redraw } from "../state.js";

const LOADING = { draw: () => null, isLoading: true };

/**
 * Makes a `boardFor(game)`, which is undefined for a screen that has no board of its own.
 * `onFailure` may return boards to use instead. If it does not, they count as still loading.
 */
export function boardLoader(importFile, onFailure) {
  const loaded = new Map();

  async function load(screens) {
    loaded.set(screens, null);
    try {
      const { BOARDS, STYLES = [] } = await importFile(screens);
      await Promise.all([STYLES].flat().map(loadStyles));
      loaded.set(screens, BOARDS);
    } catch {
      loaded.set(screens, onFailure());
    }
    redraw();
  }

  return ({ screens, shows }) => {
    if (!screens) return undefined;
    if (!loaded.has(screens)) load(screens);
    const boards = loaded.get(screens);
    return boards ? boards[shows.screen] : LOADING;
  };
}

function loadStyles(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
