// A game in play. Any game works here; one that has a board for its screen looks the part.

import { boardFor } from "../boards/index.js";
import { pads } from "../boards/pads.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { badges, button, note } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { conceal, isOnCards, pressable, reveal } from "../press.js";
import { galleryButton } from "../sheets/gallery.js";
import { score } from "../sheets/people.js";
import { logLines, talk } from "../sheets/talk.js";
import { state } from "../state.js";
import { typedField } from "../typing.js";
import { bar } from "./bar.js";

export function gamePage(frame) {
  const { game } = frame;
  const board = boardFor(game);
  return h(
    "main.game",
    { "data-screen": game.shows.screen },
    bar(frame),
    banner(frame),
    h("section.board", { "aria-label": game.title }, boardOf(game, board)),
    talk(frame),
    !board?.isLoading && dock(frame, board), // A board may put the actions elsewhere.
  );
}

export function isVeiled(game) {
  return game.revealed && state.veiled;
}

function banner(frame) {
  const { shows, your_turn, record, is_over } = frame.game;
  return h(
    "section.status",
    {},
    h(
      "div.banner",
      { "data-tone": shows.colour, "data-yours": your_turn },
      your_turn && h("b.flag", {}, tr("Your turn")),
      h("h1", {}, shows.headline),
      h("p", {}, `${shows.advice} ${record}`.trim()),
    ),
    (is_over && !record && score(frame)) || badges(shows.badges),
  );
}

function boardOf(game, board) {
  if (isVeiled(game)) return h("div.veil", {}, icon("hide"));
  if (board) return board.draw(game);
  return game.pads.length ? pads(game, game.pads) : logLines(game.shows.log);
}

function dock({ game, commands, has_pictures }, board) {
  const { actions } = game.shows;
  const onCards = board?.cardButtons?.(game);
  const plain = actions.filter((action) => !action.typed && !(onCards && isOnCards(action)));
  const rematch = commands.filter((command) => command.id === "rematch");
  return h(
    "section.dock",
    { "aria-label": tr("What you can do") },
    actions.filter((action) => action.typed).map((action) => typedField(action)),
    h(
      "div.buttons",
      {},
      onCards,
      curtains(game),
      plain.map((action) =>
        pressable(action, { look: lookOf(action), tone: toneOf(action, game) }),
      ),
      game.is_over && has_pictures && galleryButton(),
      rematch.map((command) => pressable(command, { look: "main" })),
    ),
    !game.revealed && game.curtains.map((curtain) => note(curtain.advice)),
  );
}

/** Saying who guessed is as urgent as anything that the game calls primary. */
export function lookOf(action) {
  return action.primary || action.digit ? "main" : "";
}

/** "Red got it" is red. */
export function toneOf({ digit }, game) {
  return game.shows.board?.pawns?.find(({ number }) => String(number) === digit)?.colour;
}

function curtains(game) {
  if (game.revealed && !state.veiled && game.curtains.length) {
    const label = tr("Hide {secret}", { secret: game.curtains[0].secret });
    return button([icon("hide"), tr("Hide")], conceal, { key: "hide", "aria-label": label });
  }
  return game.curtains.map((curtain) => {
    const { label } = curtain;
    const props = { key: curtain.seat, look: "main", tone: curtain.colour, title: curtain.reader };
    return [
      button([icon("show"), label], () => reveal(curtain), props),
      game.shows.curtain_actions.map((each) =>
        button(each.label, () => reveal(curtain, each.move)),
      ),
    ];
  });
}
