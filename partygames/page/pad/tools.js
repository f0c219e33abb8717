// The tools, sizes and colours of whichever pad this phone draws on.

import { h } from "../kit/dom.js";
import { iconButton } from "../kit/parts.js";
import { marked, tr } from "../kit/translation.js";
import { redraw } from "../state.js";
import { finger } from "./finger.js";
import { COLOURS, PAINTS } from "./paint.js";
import { SHAPES } from "./sketch.js";

const SIZE_NAMES = ["thin", "medium", "thick"]; // Sizes count from 1.
const SIZE_LABELS = [marked("Size: thin"), marked("Size: medium"), marked("Size: thick")];

function choose(changes) {
  finger.choose(changes);
  redraw();
}

/** `more` is for the page's own buttons. */
export function tools(sketch, ...more) {
  const tool = (name, label, onclick = () => choose({ tool: name })) =>
    iconButton(name, label, onclick, {
      key: label,
      "aria-pressed": finger.tool === name,
      disabled: !sketch?.allows(name),
    });
  const command = (name, label, tag, isPossible) =>
    iconButton(name, label, () => finger.command(tag), { disabled: !isPossible });
  const shapeAt = SHAPES.indexOf(finger.tool);
  const nextShape = () => choose({ tool: SHAPES[(shapeAt + 1) % SHAPES.length] });
  return h(
    "div.tools",
    { role: "toolbar", "aria-label": tr("Tools") },
    tool("pen", tr("Pen")),
    tool("eraser", tr("Eraser")),
    tool("fill", tr("Fill")),
    tool(SHAPES[shapeAt] ?? "line", tr("Line, box or ellipse"), nextShape),
    command("undo", tr("Undo"), "u", sketch?.canUndo),
    command("redo", tr("Redo"), "r", sketch?.canRedo),
    command("clear", tr("Clear"), "c", sketch?.canClear),
    more,
  );
}

export function colours() {
  const props = { role: "toolbar", "aria-label": tr("Size and colours") };
  return h("div.colours", props, sizes(), COLOURS.map(swatch));
}

/** One button goes round the three, which leaves the pad its width. */
function sizes() {
  const props = {
    type: "button",
    onclick: () => choose({ size: (finger.size % SIZE_NAMES.length) + 1 }),
    "aria-label": tr(SIZE_LABELS[finger.size - 1]),
  };
  const dot = (name, at) => h(`i.${name}`, { "data-chosen": finger.size === at + 1 });
  return h("button.sizes", props, SIZE_NAMES.map(dot));
}

function swatch(name, colour) {
  return h("button.swatch", {
    type: "button",
    onclick: () => choose({ colour, tool: finger.tool === "eraser" ? "pen" : finger.tool }),
    "aria-label": tr(name),
    "aria-pressed": finger.colour === colour,
    style: { "--paint": PAINTS[colour] },
  });
}
