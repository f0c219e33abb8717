// Puts the page together. It lays out what the table sends, and holds no rule of any game.

import { boardFor } from "./boards/index.js";
import { takeEvent } from "./events.js";
import { keepHistory, watchBack } from "./kit/back.js";
import { allowSound } from "./kit/chime.js";
import { h, patch } from "./kit/dom.js";
import { iconButton } from "./kit/parts.js";
import { guardTaps, noteWhatAppeared } from "./kit/taps.js";
import { loadLanguage, tr } from "./kit/translation.js";
import { fit, watchViewport } from "./kit/viewport.js";
import { openLine } from "./line.js";
import { isCalm, momentOnShow, skip } from "./moments.js";
import { drawingPage, isDrawing, wantsTurning } from "./pages/drawing.js";
import { entrancePage } from "./pages/entrance.js";
import { gamePage } from "./pages/game.js";
import { lobbyPage } from "./pages/lobby.js";
import { notices, overlays } from "./pages/notices.js";
import { carryAcrossReloads } from "./reload.js";
import { closeSetUpIfHidden } from "./sheets/set-up.js";
import { closeSheet, drawWith, redraw, state } from "./state.js";

const app = document.getElementById("app");
const spoken = document.getElementById("spoken");

function draw() {
  const game = state.frame?.game;
  closeSetUpIfHidden();
  const sheet = state.frame?.you ? state.sheet?.() : null;
  if (!sheet) state.sheet = null;
  const turned = isDrawing(game) && wantsTurning() && (!sheet || sheet.isQuestion);
  Object.assign(state, fit(app, turned));
  app.classList.toggle("calm", isCalm());
  patch(app, notices(), page(), momentOnShow(), sheet ? dialog(sheet) : overlays());
  keepHistory(Boolean(sheet));
  noteWhatAppeared();
  patch(spoken, game && forScreenReaders(game));
}

function page() {
  const { frame } = state;
  if (!frame?.you) return entrancePage();
  if (!frame.game) return lobbyPage(frame);
  const usual = isDrawing(frame.game) ? drawingPage : gamePage;
  return (boardFor(frame.game)?.page ?? usual)(frame);
}

function dialog({ title, corner, body, foot, isQuestion, place }) {
  const props = {
    "aria-label": title,
    onclose: closeSheet,
    onclick: (event) => event.target === event.currentTarget && closeSheet(),
    after: (element) => element.open || element.showModal(),
  };
  return h(
    "dialog",
    props,
    h(
      isQuestion ? "div.sheet.question" : "div.sheet",
      { key: title },
      h("header", {}, h("h2", {}, title), iconButton("close", tr("Close"), closeSheet), corner),
      h("div.body", { key: place }, body),
      foot && h("footer", {}, foot),
    ),
    overlays(),
  );
}

function forScreenReaders({ shows, your_turn }) {
  const parts = [
    shows.moment?.text,
    your_turn && tr("Your turn."),
    shows.headline,
    shows.board?.clue,
  ];
  return parts.filter(Boolean).join(" ");
}

function start() {
  guardTaps();
  watchBack();
  carryAcrossReloads();
  addEventListener("keydown", skip);
  // A show that fills the screen takes the tap itself, so that nothing under it is pressed.
  addEventListener("pointerdown", (event) => event.target.closest(".moment") || skip());
  for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, allowSound);
  watchViewport(redraw);
  loadLanguage(() => drawWith(draw));
  openLine(takeEvent);
}

if (app) start(); // too-old.js takes it away from a browser that cannot run the page.
