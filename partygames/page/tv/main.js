// The big screen. It lays out the public view, and sends the table nothing but beats and its language.

import { takeEvent } from "../events.js";
import { h, patch } from "../kit/dom.js";
import { loadLanguage } from "../kit/translation.js";
import { openLine } from "../line.js";
import { isCalm, momentOnShow } from "../moments.js";
import { drawWith, redraw, state } from "../state.js";
import { reloadIfBoardFailed } from "./boards/index.js";
import { entrancePage, followCode } from "./entrance.js";
import { footer } from "./footer.js";
import { gamePage } from "./game.js";
import { lobbyPage } from "./lobby.js";
import { allowSound, soundFor } from "./sound.js";

const app = document.getElementById("app");

function draw() {
  const { frame } = state;
  const page = frame ? (frame.game ? gamePage : lobbyPage)(frame) : entrancePage();
  app.classList.toggle("calm", isCalm());
  patch(app, h("div.screen", {}, page, footer(frame)), momentOnShow());
}

function hear(event) {
  soundFor(event, state.frame);
  takeEvent(event);
  followCode(event);
  if (event.type === "Online") reloadIfBoardFailed();
}

function start() {
  for (const gesture of ["click", "keyup"]) addEventListener(gesture, allowSound);
  addEventListener("resize", redraw);
  allowSound();
  loadLanguage(() => drawWith(draw));
  openLine(hear, { big_screen: true });
}

if (app) start(); // too-old.js takes it away from a browser that cannot run the page.
