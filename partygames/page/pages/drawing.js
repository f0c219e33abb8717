// The page of whoever draws, in any game: a pad that fills the screen, with the tools at its sides.

import { pads } from "../boards/pads.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { recall, remember } from "../kit/memory.js";
import { badges, button, iconButton } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { isUprightPhone } from "../kit/viewport.js";
import { colours, tools } from "../pad/tools.js";
import { ask, conceal, perform, pressable, reveal } from "../press.js";
import { feedLines, ofThisRound } from "../sheets/talk.js";
import { openSheet, redraw, state } from "../state.js";
import { typedField } from "../typing.js";
import { clocks, menuButton } from "./bar.js";
import { isVeiled, lookOf, toneOf } from "./game.js";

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
  const guesses = ofThisRound(frame)
    .filter((line) => line.author)
    .slice(-GUESSES_SHOWN);
  const isBlind = Boolean(own.pad.blind) && game.clock?.running !== false;
  const urgent = actions.filter((action) => action.typed || lookOf(action)); // The menu has the others.
  return h(
    "main.drawing",
    { "data-tone": own.colour, "data-blind": isBlind },
    h("header.bar", {}, menuButton(), prompt(game), clocks(frame)),
    h(
      "div.buttons",
      {},
      urgent.map((action) => urgentButton(action, game, isBlind)),
    ),
    tools(sketch, turnButton()),
    pads(game, shown),
    colours(),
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
  const { secret } = curtain;
  const words = isShown ? secretWords(game.shows) : tr("See {secret}", { secret });
  const onclick = isShown ? conceal : () => reveal(curtain);
  const props = { type: "button", onclick, title: isShown && tr("Hide {secret}", { secret }) };
  return h("button.peek", props, icon(isShown ? "hide" : "show"), h("bdi", {}, words));
}

function secretWords({ board, headline }) {
  return board?.prompts?.join(" + ") ?? headline;
}

/** A keyboard would be upright under a pad that lies on its side, so the field has a sheet. */
function fieldButton({ id, label }) {
  const sheet = () => {
    const action = state.frame.game?.shows.actions.find((each) => each.id === id && each.typed);
    return action && { title: action.typed.label, body: typedField(action, { autofocus: "" }) };
  };
  return button(label, () => openSheet(sheet), { key: id, look: "main" });
}

/** With eyes closed a finger lands anywhere, and an award cannot be taken back, so it asks. */
function urgentButton(action, game, isBlind) {
  if (action.typed) return fieldButton(action);
  const props = { look: "main", tone: toneOf(action, game) };
  if (!(isBlind && action.digit) || action.choices) return pressable(action, props);
  // Translators: asks whether a button was meant, as in "Red got it?"
  const question = tr("{button}?", { button: action.label });
  const confirm = () => ask(question, [{ ...action, label: tr("Yes") }], perform);
  return button(action.label, confirm, { key: action.id, ...props });
}

function turnButton() {
  const turn = () => {
    remember("upright", wantsTurning() ? "yes" : "no");
    redraw();
  };
  // Translators: rotates the drawing area.
  return isUprightPhone() && iconButton("turn", tr("Turn the pad"), turn);
}
