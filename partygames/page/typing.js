// What is typed is never lost: the table keeps drafts, and text that it refuses comes back.

import { field } from "./kit/parts.js";
import { send } from "./line.js";
import { redraw, state } from "./state.js";

const DRAFT_MS = 300;

/** By field: the latest draft that has yet to be sent. */
const unsent = new Map();
let timer = 0;

function idOf({ id, move, typed }) {
  return `${typed.draft ? "draft" : "text"}/${state.frame.game.id}/${id}/${move.turn_id}`;
}

/** The field of an action that takes text. `more` is for `field`, as in `autocapitalize`. */
export function typedField(action, more = {}) {
  const { label, move, typed } = action;
  const id = idOf(action);
  return field({
    id,
    label: typed.label,
    example: typed.example,
    limit: typed.limit,
    initial: typed.text,
    action: label,
    autocapitalize: "none",
    staysFilled: Boolean(typed.draft),
    change: (text) => typed.draft && keepDraft(typed.draft, { id, text, action: action.id }),
    submit: (text, source) => {
      sendDrafts();
      send("Play", { move, text }, { ...source, action: action.id });
    },
    ...more,
  });
}

function keepDraft(move, source) {
  unsent.set(source.id, [{ move, text: source.text, moment: state.frame.moment }, source]);
  timer ||= setTimeout(sendDrafts, DRAFT_MS);
}

export function sendDrafts() {
  clearTimeout(timer);
  timer = 0;
  for (const [draft, source] of unsent.values()) send("Draft", draft, source);
  unsent.clear();
}

/** Call it when the table has every draft, and has shown a move, which may have changed one. */
export function showTablesDrafts() {
  for (const id of state.drafts.keys()) {
    if (id.startsWith("draft/") && !unsent.has(id)) state.drafts.delete(id);
  }
  redraw();
}

/** Returns whether the text is now in a field that is on offer. */
export function giveBack({ id, text, action: actionId }) {
  const actions = state.frame?.game?.shows.actions ?? [];
  const action = actions.find((each) => each.typed && each.id === actionId);
  // After the turn has moved on, only a field that keeps no draft is surely for the same purpose.
  const place = action && !action.typed.draft ? idOf(action) : id;
  if (!state.drafts.get(place)) state.drafts.set(place, text);
  redraw();
  const isOnOffer = !actionId || (action && idOf(action) === place);
  return isOnOffer && state.drafts.get(place) === text;
}
