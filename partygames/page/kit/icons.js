import { h } from "./dom.js";

const EYE = "M2 12q10-14 20 0-10 14-20 0M9 12a3 3 0 106 0 3 3 0 10-6 0";
const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  people: "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20c0-8 12-8 12 0M16 5c4 0 4 6 0 6M18 15q3 1 3 5",
  send: "M12 19V5M6 11l6-6 6 6",
  show: EYE,
  hide: `${EYE}M4 3l16 18`,
  pause: "M9 6v12M15 6v12",
  resume: "M8 5l11 7-11 7z",
  hourglass: "M6 3h12v3l-6 6 6 6v3H6v-3l6-6-6-6z",
  pen: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eraser: "M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M12 20h9",
  fill: "M8 2l10 10-8 8-7-7 8-8M4 13h13M21 16q-3 5 0 5t0-5",
  line: "M5 19L19 5",
  box: "M4 6h16v12H4z",
  ellipse: "M3 12a9 7 0 1018 0 9 7 0 10-18 0",
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 010 10h-3",
  redo: "M16 5l5 5-5 5M21 10H9a5 5 0 000 10h3",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  globe: "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3q-8 9 0 18 8-9 0-18",
  turn: "M3 12h14v9H3zM9 4q11-1 12 8M12 1L9 4l3 3",
};

export function icon(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": true };
  return h("svg.icon", props, h("path", { d: PATHS[name] }));
}
