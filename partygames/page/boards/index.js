// The board for each of the presenters' screens. `draw` lays it out. A board that takes actions
// on its cards also has `cardButtons`, for the dock.

import { cardButtons, grid } from "./grid.js";
import { answer, prompt, sketch, trackBoard } from "./pictionary.js";

export const BOARDS = new Map([
  ["grid", { draw: grid, cardButtons }],
  ["key", { draw: grid, cardButtons }],
  ["board", { draw: trackBoard }],
  ["prompt", { draw: prompt }],
  ["sketch", { draw: sketch }],
  ["reveal", { draw: answer }],
]);
