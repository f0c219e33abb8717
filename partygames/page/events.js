// What each of the table's events does to the page.

import { chime } from "./kit/chime.js";
import { notice } from "./moments.js";
import { Sketch, widthOf } from "./pad/sketch.js";
import { ask, perform } from "./press.js";
import { redraw, state, toast, update } from "./state.js";

const JUST_DREW_MS = 700;
const HANDLERS = {
  Frame: takeFrame,
  Refused: takeRefusal,
  Inked: takeInk,
  Ticked: ({ clock, hourglass }) => {
    state.dialsReadAt = performance.now();
    changeGame({ clock, hourglass });
  },
  Pointed: ({ pointers }) => changeGame({ pointers }),
  Rang: ({ text }) => {
    toast(text);
    buzz([200, 100, 200]);
  },
  Guide: ({ sections }) => update({ guide: sections }),
  Pictures: ({ pictures }) => update({ pictures }),
};

export function takeEvent(event) {
  HANDLERS[event.type]?.(event);
}

function changeGame(changes) {
  if (state.frame?.game) Object.assign(state.frame.game, changes);
  redraw();
}

function takeFrame(frame) {
  const before = state.frame?.game;
  const { game } = frame;
  const isSameGame = game?.id === before?.id;
  const isNowYourTurn = game?.your_turn && !(isSameGame && before.your_turn);
  for (const id of state.sketches.keys()) {
    if (!isSameGame || !game?.pads.some(({ pad }) => pad.id === id)) state.sketches.delete(id);
  }
  if (!isSameGame || game?.shows.headline !== before?.shows.headline) state.picked = null;
  if (!isSameGame || (drawsIn(game) && !drawsIn(before))) state.sheet = null;
  if (drawsIn(before) && !drawsIn(game)) {
    state.justDrew = true;
    setTimeout(() => update({ justDrew: false }), JUST_DREW_MS);
  }
  if (!game?.revealed) state.veiled = false;
  if (frame.you) state.chatReadTo ??= frame.feed.at(-1)?.number ?? 0;
  if (isNowYourTurn) {
    buzz(120);
    chime();
  }
  if (game) stayAwake();
  // Set here, since a tab in the background is not redrawn.
  document.title = game?.your_turn ? "Your turn · partygames" : "partygames";
  notice(before, game);
  update({ frame, dialsReadAt: performance.now() });
}

function drawsIn(game) {
  return game?.pads.some((each) => each.mine);
}

function takeRefusal({ reason, insist }) {
  const typed = state.lastTyped;
  if (typed && !state.drafts.get(typed.id)) state.drafts.set(typed.id, typed.text);
  if (insist) ask(reason, [insist], perform);
  else toast(reason);
}

function takeInk({ pad: id, ops, whole }) {
  const pad = state.frame?.game?.pads.find((each) => each.pad.id === id)?.pad;
  if (!pad) return;
  if (whole) state.sketches.set(id, new Sketch(widthOf(pad), pad.one_line));
  for (const op of ops) state.sketches.get(id)?.apply(op);
  redraw();
}

let holdsWakeLock = false;

/** Only an https page may ask. The browser lets go whenever the page is hidden. */
function stayAwake() {
  if (holdsWakeLock || !navigator.wakeLock) return;
  const forget = () => {
    holdsWakeLock = false;
  };
  holdsWakeLock = true;
  navigator.wakeLock.request().then((lock) => lock.addEventListener("release", forget), forget);
}

function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
