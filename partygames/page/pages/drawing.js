// The picturist's page: a pad that fills the screen, with the tools at its sides.

import { pads } from "../boards/pads.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { recall, remember } from "../kit/memory.js";
import { badges, iconButton } from "../kit/parts.js";
import { isUprightPhone } from "../kit/viewport.js";
import { finger } from "../pad/finger.js";
import { COLOURS, PAINTS } from "../pad/paint.js";
import { SHAPES } from "../pad/sketch.js";
import { conceal, pressable, reveal } from "../press.js";
import { feedLines } from "../sheets/talk.js";
import { redraw, state } from "../state.js";
import { clocks, menuButton } from "./bar.js";
import { isVeiled, lookOf } from "./game.js";

const GUESSES_SHOWN = 4;

export function isDrawing(game) {
  return game?.pads.some((each) => each.mine) ?? false;
}

/** The pad is twice as wide as it is high, so an upright phone shows it on its side. */
export function wantsTurning() {
  return isUprightPhone() && recall("upright") !== "yes";
}

export function drawingPage(frame) {
  const { game } = frame;
  const { actions, advice, board } = game.shows;
  const own = game.pads.find((each) => each.mine);
  const sketch = state.sketches.get(own.pad.id);
  const shown = own.pad.half ? game.pads : [own];
  const guesses = frame.feed.filter((line) => line.author).slice(-GUESSES_SHOWN);
  const urgent = actions.filter(lookOf); // The menu has the others.
  return h(
    "main.drawing",
    { "data-tone": own.colour },
    h("header.bar", {}, menuButton(), prompt(game), clocks(frame)),
    h(
      "div.buttons",
      {},
      urgent.map((action) => pressable(action, { look: "main" })),
    ),
    h("div.tools", { role: "toolbar", "aria-label": "Tools" }, tools(sketch)),
    pads(game, shown),
    h("div.colours", { role: "toolbar", "aria-label": "Colours" }, COLOURS.map(swatch)),
    h(
      "footer",
      {},
      h("h1", {}, [advice, board?.challenge].filter(Boolean).join(" ")),
      badges(board?.found ?? []),
      feedLines(guesses),
    ),
  );
}

function prompt(game) {
  const [curtain] = game.curtains;
  if (!curtain) return h("p.peek", {}, game.shows.headline);
  const isShown = game.revealed && !isVeiled(game);
  const words = isShown ? game.shows.board?.prompts?.join(" + ") : `See ${curtain.secret}`;
  const onclick = isShown ? conceal : () => reveal(curtain);
  const props = { type: "button", onclick, title: isShown && `Hide ${curtain.secret}` };
  return h("button.peek", props, icon(isShown ? "hide" : "show"), h("bdi", {}, words));
}

function tools(sketch) {
  const choose = (tool) => {
    finger.choose({ tool });
    redraw();
  };
  const tool = (name, label, onclick = () => choose(name)) =>
    iconButton(name, label, onclick, {
      key: label,
      "aria-pressed": finger.tool === name,
      disabled: !sketch?.allows(name),
    });
  const command = (name, label, tag, isPossible) =>
    iconButton(name, label, () => finger.command(tag), { disabled: !isPossible });
  const shapeAt = SHAPES.indexOf(finger.tool);
  const nextShape = () => choose(SHAPES[(shapeAt + 1) % SHAPES.length]);
  const turn = () => {
    remember("upright", wantsTurning() ? "yes" : "no");
    redraw();
  };
  return [
    tool("pen", "Pen"),
    tool("eraser", "Eraser"),
    tool("fill", "Fill"),
    tool(SHAPES[shapeAt] ?? "line", "Line, box or ellipse", nextShape),
    command("undo", "Undo", "u", sketch?.canUndo),
    command("redo", "Redo", "r", sketch?.canRedo),
    command("clear", "Clear", "c", sketch?.canClear),
    isUprightPhone() && iconButton("turn", "Turn the pad", turn),
  ];
}

function swatch(name, colour) {
  const onclick = () => {
    finger.choose({ colour, tool: finger.tool === "eraser" ? "pen" : finger.tool });
    redraw();
  };
  return h("button.swatch", {
    type: "button",
    onclick,
    "aria-label": name,
    "aria-pressed": finger.colour === colour,
    style: { "--paint": PAINTS[colour] },
  });
}
