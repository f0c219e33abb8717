// The bottom line: the latest news, the way in and the switches, or else a notice in their place.

import { h } from "../kit/dom.js";
import { button, theirs } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { languagePicker } from "../language-picker.js";
import { state } from "../state.js";
import { fitted } from "./parts.js";
import { soundLabel, switchSound } from "./sound.js";

const LETTERS_IN_A_LINE = 60;

export function footer(frame) {
  const notice = noticeOf(frame);
  const hasScore = frame?.game?.is_over && frame.score;
  return h(
    "footer",
    {},
    hasScore ? score(frame) : news(frame),
    !hasScore && frame?.game && frame.invitation && wayIn(frame.invitation),
    languagePicker(),
    button(soundLabel(), switchSound, { key: "sound" }),
    canFillScreen() && button(tr("Full screen"), fillScreen, { key: "full" }),
    notice && fitted("p.notice", { role: "status" }, notice),
  );
}

function noticeOf(frame) {
  if (!frame) return "";
  if (state.status !== "online") return tr("Reconnecting…");
  return [frame.game?.notice, frame.game?.pause].filter(Boolean).join(" ") || state.toast;
}

function score({ score_rows }) {
  const words = tr("Tonight: {score}", { score: score_rows.join(" · ") });
  return fitted("p.score", { "data-long": words.length > LETTERS_IN_A_LINE }, words);
}

function news(frame) {
  const line = frame?.feed.filter((each) => !each.is_guess).at(-1);
  const author = line?.author && h("b", {}, theirs(line.author), ": ");
  return fitted("p.news", { key: line?.number }, author, line && theirs(line.text));
}

function wayIn({ address, code }) {
  return h("p.join", {}, `${address} · `, h("b", {}, code));
}

function canFillScreen() {
  const isFull = document.fullscreenElement || innerHeight >= screen.height;
  return document.fullscreenEnabled && !isFull;
}

function fillScreen() {
  document.documentElement.requestFullscreen();
}
