// Doodle's screens: the choice of a prompt, the drawing, the answer, the standings and the podium.

import { h } from "../kit/dom.js";
import { button, note, theirs } from "../kit/parts.js";
import { language, marked, tr } from "../kit/translation.js";
import { drawingPage, isDrawing } from "../pages/drawing.js";
import { gamePage } from "../pages/game.js";
import { pressable } from "../press.js";
import { openSheet, state } from "../state.js";
import { typedField } from "../typing.js";
import { pads } from "./pads.js";

const OWN_PROMPT = "add-prompt";
// Translators: beside a name in the standings: this person draws, or is away.
const STATUS = { draws: marked("draws"), away: marked("away"), solved: "✓" };

export const STYLES = "styles/doodle.css";

export const BOARDS = {
  choose: { page, draw: choices },
  prompt: { page, draw: ({ shows }) => h("div.prompt", {}, big(shows.board.prompts[0])) },
  sketch: { page, draw: sketch },
  reveal: { page, draw: answer },
  standings: { page, draw: ({ shows }) => [standings(shows.board.standings), ownPromptButton()] },
  podium: { page, draw: podium },
};

/** The usual page, less the actions that the board offers itself. */
function page(frame) {
  const { game } = frame;
  if (isDrawing(game)) return drawingPage(frame);
  const actions = game.shows.actions.filter(({ id }) => id !== OWN_PROMPT && id !== "choose");
  const curtains = game.revealed && !state.veiled ? [] : game.curtains; // No big Hide button.
  return gamePage({ ...frame, game: { ...game, curtains, shows: { ...game.shows, actions } } });
}

function choices() {
  const card = (action) => pressable(action, { key: action.digit, look: "" });
  return h("div.choices", {}, state.frame.game.shows.actions.map(card));
}

function sketch(game) {
  const { board } = game.shows;
  const [known] = board.prompts;
  const chip = ({ name, colour, status }) =>
    h(
      "li",
      { key: name, "data-tone": status === "solved" ? "green" : colour, "data-status": status },
      [status === "solved" && "✓ ", theirs(name)],
    );
  const guessers = board.standings.filter(({ status }) => status !== "draws");
  guessers.sort((a, b) => (b.status === "solved") - (a.status === "solved"));
  return [
    known ? h("p.known", { "data-tone": "green" }, theirs(known)) : blanks(board),
    pads(game, game.pads),
    // Translators: those who have guessed the word.
    h("ul.guessers", { "aria-label": tr("Who has it") }, guessers.map(chip)),
    ownPromptButton(),
  ];
}

function blanks({ blanks, lengths }) {
  const letter = (char, at) =>
    h("span", { key: `${at}${char}`, "data-kind": kindOf(char) }, char !== "_" && char);
  // Translators: read aloud. {lengths} is the length of each word, as in "3, 5".
  const label = tr("{lengths} letters: {blanks}", { lengths, blanks: blanks.join(" ") });
  const props = {
    role: "img",
    "aria-label": label,
    dir: "auto",
    style: { "--count": blanks.length + 2 },
  };
  return blanks.length > 0 && h("p.blanks", props, blanks.map(letter), h("small", {}, lengths));
}

function kindOf(char) {
  if (char === "_") return "hidden";
  return /[\p{L}\p{N}]/u.test(char) ? "letter" : "gap";
}

function answer(game) {
  const { answer: text, credit, is_guessed, standings: rows } = game.shows.board;
  const props = { key: text, "data-tone": is_guessed ? "green" : "sand" };
  return h(
    "div.result",
    {},
    h("div.answer", props, big(text), h("p", {}, credit)),
    pads(game, game.pads),
    standings(rows),
  );
}

function big(text) {
  return h("strong", { style: { "--letters": Math.max(12, text.length) } }, theirs(text));
}

/** Each row slides from where it stood before this turn. */
function standings(rows, first = 0) {
  const best = Math.max(1, rows[0].score);
  const row = ({ name, colour, place, score, gain, was_at, status, is_you }, at) => {
    const style = {
      "--moved": was_at - at,
      "--share": score / best,
      "--was": (score - gain) / best,
    };
    return h(
      "li",
      { key: name, "data-tone": colour, "data-you": is_you, style },
      h("small", {}, String(place)),
      h("b", {}, theirs(name)),
      h(
        "em",
        { "data-tone": gain ? "green" : "quiet" },
        gain ? `+${gain}` : STATUS[status] && tr(STATUS[status]),
      ),
      h("span", {}, score.toLocaleString(language())),
    );
  };
  return rows.length > first && h("ol.standings", {}, rows.map(row).slice(first));
}

function podium({ shows: { board } }) {
  const step = ({ name, colour, place, score }) =>
    h(
      "li",
      { key: name, "data-tone": colour, style: { "--place": place } },
      h("b", {}, theirs(name)),
      h("span", {}, score.toLocaleString(language())),
      h("i", {}, String(place)),
    );
  return [h("ol.podium", {}, board.standings.slice(0, 3).map(step)), standings(board.standings, 3)];
}

/** In a sheet, so that nobody takes it for the field for guesses or chat. */
function ownPromptButton() {
  const offered = () => state.frame.game?.shows.actions.find(({ id }) => id === OWN_PROMPT);
  const sheet = () =>
    offered() && {
      title: offered().label,
      body: [
        note(
          tr("Only you see it until it is offered to a drawer. You score nothing by guessing it."),
        ),
        h(
          "ul.badges",
          {},
          state.frame.game.shows.board.own_prompts.map((text) => h("li", {}, theirs(text))),
        ),
      ],
      foot: typedField(offered(), { autofocus: "" }),
    };
  return (
    offered() && button(offered().label, () => openSheet(sheet), { key: OWN_PROMPT, look: "quiet" })
  );
}
