// The grid of words. Solid colour means covered; a key only edges and marks a showing card.

import { h } from "../kit/dom.js";
import { badges, button, measured, theirs } from "../kit/parts.js";
import { tr, trN, withCommas } from "../kit/translation.js";
import { send } from "../line.js";
import { isOnCards, press } from "../press.js";
import { state, update } from "../state.js";
import { lettering } from "./lettering.js";

const ACROSS = 5;

export const BOARDS = { grid: { draw: grid, cardButtons }, key: { draw: grid, cardButtons } };

function grid(game) {
  const { tiles, clue, allowance, news, yours, legend } = game.shows.board;
  const cards = (size) => {
    const room = { width: size.width / ACROSS, height: (size.height * ACROSS) / tiles.length };
    return tiles.map((tile, place) => card(game, tile, place, room));
  };
  return [
    h(
      "div.clue",
      {},
      clue && h("p.given", {}, h("strong", {}, theirs(clue)), h("span", {}, allowance)),
      h("p.note", {}, news || (!clue && yours)),
    ),
    measured("cards", cards),
    badges(legend, "ul.legend"),
  ];
}

/** A card is first tapped, and then confirmed here, so that a slip of the thumb costs nothing. */
function cardButtons(game) {
  const confirm = (choice) => {
    const onclick = () => {
      update({ picked: null });
      press(choice);
      if (isPointing(game)) send("Point", { at: null });
    };
    return button(choice.label, onclick, { key: choice.id, look: isMain(choice) ? "main" : "" });
  };
  const choices = choicesAt(game, state.picked);
  if (choices.length) return choices.map(confirm);
  return game.shows.actions
    .filter((action) => isOnCards(action) && isMain(action))
    .map(({ id }) => (id === "cover" ? tr("Tap a card to cover") : tr("Tap a card to guess")))
    .map((label) => button(label, null, hint));
}

const hint = { key: "hint", look: "main", disabled: true };

function isMain({ id }) {
  return id !== "swap";
}

function isPointing(game) {
  return Object.hasOwn(game.pointers, state.frame.you);
}

function choicesAt(game, place) {
  const all = game.shows.actions.flatMap((action) => action.choices ?? []);
  return all.filter((choice) => choice.place === place);
}

function pick(game, place) {
  const picked = state.picked === place ? null : place;
  update({ picked });
  if (!game.muted) send("Point", { at: picked });
}

function card(game, tile, place, room) {
  const { word, covered = false, colour, mark, meaning, note } = tile;
  const pointers = Object.keys(game.pointers).filter((name) => game.pointers[name] === place);
  const isOffered = choicesAt(game, place).length > 0;
  const names = withCommas(pointers);
  const pointing = names && trN("{names} pointing", "{names} pointing", pointers.length, { names });
  const props = {
    key: place,
    type: "button",
    disabled: !isOffered,
    onclick: () => pick(game, place),
    // Translators: said of a card that has been guessed.
    "aria-label": withCommas([word, meaning, covered && tr("covered"), pointing]),
    "aria-pressed": isOffered ? state.picked === place : undefined,
    "data-tone": colour,
    "data-face": covered ? "covered" : colour ? "edged" : "plain",
    "data-turning": state.show?.moment?.place === place,
  };
  return h(
    "button.card",
    props,
    mark && h("span.mark", {}, mark),
    lettering(word, game.shows.board.language, room),
    note && h("span.aside", {}, note),
    names && h("span.pointers", {}, theirs(names)),
  );
}
