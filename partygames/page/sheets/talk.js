// The chat, and the game's log.

import { h } from "../kit/dom.js";
import { button, field, note, theirs } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { send } from "../line.js";
import { openSheet, state } from "../state.js";

const CHAT_LIMIT = 120;

let round = { pads: "", after: 0 };

export function unreadChat({ feed, you }) {
  const isNew = (line) => line.number > state.chatReadTo && line.author && line.author !== you;
  return feed.filter(isNew).length;
}

/** While there are pads, the guesses and what has been said since they came. */
export function ofThisRound({ game, feed }) {
  const pads = game?.pads.map(({ pad }) => pad.id).join() ?? "";
  if (pads !== round.pads) round = { pads, after: feed.at(-1)?.number ?? 0 };
  return feed.filter((line) => !pads || line.is_guess || line.number > round.after);
}

/** Beside or under a page: all of it where there is room, or else its last lines. */
export function talk(frame) {
  if (!state.roomy) {
    // Whoever taps a list of guesses means to guess.
    const onclick = () => {
      const guess = document.querySelector(".dock input");
      if (guess) guess.focus();
      else openSheet(chatSheet);
    };
    return h("div.talk", { onclick }, feedLines(ofThisRound(frame)));
  }
  const log = frame.game?.shows.log ?? [];
  // Two fields, one above the other, would have people typing their guesses into the chat.
  const mayChat = !frame.game?.muted && !frame.game?.shows.actions.some((action) => action.typed);
  return h(
    "aside.talk",
    {},
    log.length > 0 && logLines(log),
    feedLines(frame.feed),
    mayChat && say(frame),
  );
}

export function feedLines(feed) {
  const line = ({ number, author, text, colour }) =>
    h(
      author ? "li.said" : "li",
      { key: number, "data-tone": colour },
      author && h("b", {}, theirs(author), ": "),
      theirs(text),
    );
  return h(
    "div.lines.feed",
    { role: "log", "aria-label": tr("Chat") },
    h("ol", {}, feed.map(line)),
  );
}

export function logLines(log) {
  const line = ({ text, colour = "quiet", indented }) =>
    h("li", { "data-tone": colour, "data-indented": indented }, text);
  return h("div.lines.log", { role: "group", "aria-label": tr("Log") }, h("ol", {}, log.map(line)));
}

export function chatSheet() {
  const { frame } = state;
  state.chatReadTo = frame.feed.at(-1)?.number ?? 0;
  return { title: tr("Chat"), body: [tabs(chatSheet), feedLines(frame.feed)], foot: say(frame) };
}

export function logSheet() {
  const log = state.frame.game?.shows.log ?? [];
  const lines = log.length ? logLines(log) : note(tr("Nothing has happened yet."));
  return { title: tr("Log"), body: [tabs(logSheet), lines] };
}

function tabs(current) {
  const tab = (label, sheet) =>
    button(label, () => openSheet(sheet), { "aria-pressed": sheet === current });
  return (
    state.frame.game && h("div.tabs", {}, tab(tr("Chat"), chatSheet), tab(tr("Log"), logSheet))
  );
}

function say({ game }) {
  return field({
    id: "chat",
    label: tr("Say something"),
    example: game?.muted ? tr("Your chat is muted for now") : "",
    disabled: game?.muted,
    limit: CHAT_LIMIT,
    action: tr("Send"),
    submit: (text, typed) => send("Say", { text }, typed),
  });
}
