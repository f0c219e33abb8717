// The bottom line: the latest news, the way in and the switches, or else a notice in their place.

import { h } from "../kit/dom.js";
import { button, theirs } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { languagePicker } from "../language-picker.js";
import { state } from "../state.js";
import { fitted } from "./parts.js";
import { soundLabel, switchSound } from "./sound.js";

export function footer(frame) {
  const notice = noticeOf(frame);
  return h(
    "footer",
    {},
    news(frame),
    frame?.game && frame.invitation && wayIn(frame.invitation),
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

function news(frame) {
  if (frame?.game?.is_over && frame.score) {
    return fitted("p.score", {}, tr("Tonight: {score}", { score: frame.score_rows.join(" · ") }));
  }
  const line = frame?.feed.filter((each) => !each.is_guess).at(-1);
  const author = line?.author && h("b", {}, theirs(line.author), ": ");
  return h("p.news", { key: line?.number }, author, line && theirs(line.text));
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
