// What each of the table's events does to the page.

import { chime } from "./kit/chime.js";
import { loadLanguage, tr } from "./kit/translation.js";
import { notice } from "./moments.js";
import { inkMissingFrom, outbox, settle } from "./outbox.js";
import { finger } from "./pad/finger.js";
import { Sketch, widthOf } from "./pad/sketch.js";
import { ask, perform } from "./press.js";
import { redraw, state, toast, update } from "./state.js";
import { giveBack, showTablesDrafts } from "./typing.js";

const NAME = "partygames";

const HANDLERS = {
  Frame: takeFrame,
  Done: takeDone,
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
  Pictures: (pictures) => update({ pictures }),
  // These two are the line's own.
  Online: () => {
    loadLanguage(redraw); // The gap may have kept its words from coming.
    state.sheet?.()?.askAgain?.();
  },
  Stopped: () => {
    for (const { typed } of outbox.waiting) if (typed) giveBack(typed);
  },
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
  if (frame.moment !== state.frame?.moment) state.picked = null;
  if ((game && !isSameGame) || (drawsIn(game) && !drawsIn(before))) state.sheet = null;
  if (!game?.revealed) state.veiled = false;
  if (frame.you) state.drafts.delete("name");
  if (frame.you) state.chatReadTo ??= frame.feed.at(-1)?.number ?? 0;
  if (isNowYourTurn) {
    buzz(120);
    chime();
  }
  if (game) stayAwake();
  // Set here, since a tab in the background is not redrawn.
  document.title = game?.your_turn ? [tr("Your turn"), NAME].join(" · ") : NAME;
  notice(before, game);
  update({ frame, dialsReadAt: performance.now() });
}

function drawsIn(game) {
  return game?.pads.some((each) => each.mine);
}

function takeDone({ number }) {
  const moves = settle((each) => each <= number).filter(({ request }) => request.type === "Play");
  const isShown = moves.at(-1)?.request.number === number && !outbox.waiting.length;
  if (isShown) showTablesDrafts();
}

function takeRefusal({ reason, insist, number }) {
  const [entry] = settle((each) => each === number);
  // A stroke or a letter that just misses the end of a turn is no news.
  if (["Draw", "Draft"].includes(entry?.request.type) && !entry.crossedGap) return;
  const isKept = !entry?.typed?.text || giveBack(entry.typed);
  const lost = !isKept && tr("You typed: {text}", { text: entry.typed.text });
  const words = lost ? `${reason} ${lost}` : reason;
  if (insist) ask(words, [insist], perform);
  else toast(words);
}

function takeInk(ink) {
  const pad = state.frame?.game?.pads.find((each) => each.pad.id === ink.pad)?.pad;
  if (!pad) return;
  if (ink.whole) {
    finger.flush();
    const ops = [...ink.ops, ...inkMissingFrom(ink)];
    state.sketches.set(pad.id, new Sketch(widthOf(pad), pad.one_line, ops));
  } else {
    for (const op of ink.ops) state.sketches.get(pad.id)?.apply(op);
  }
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
