// The connection to the table. It comes back by itself until the table says not to.

import { codeIn, showCodeInAddress } from "./kit/code.js";
import { recall, remember } from "./kit/memory.js";
import { language, tr } from "./kit/translation.js";
import { reloadsForNewVersion, VERSION } from "./kit/version.js";
import { keep, outbox, startAfresh } from "./outbox.js";
import { state, update } from "./state.js";

const GAP_MS = 3000; // The door sends a beat each second.
const DEAD_MS = 6000;
const RETRY_MS = [200, 500, 1000];
const NOT_WORTH_RESENDING = ["Point", "AskPictures", "AskGuide", "OpenSetUp"];

const THIS_TAB = crypto.getRandomValues(new Uint32Array(2)).join();

let socket = null;
let hasFrame = false; // On this socket.
let listener = null;
let moreForDoor = {};
let heardAt = 0;
let failures = 0;
let timer = 0;

/** `more` is for the door, at every login. */
export function openLine(onEvent, more = {}) {
  listener = onEvent;
  moreForDoor = more;
  addEventListener("hashchange", takeCodeFromAddress);
  addEventListener("online", connectIfSilent);
  document.addEventListener("visibilitychange", connectIfSilent);
  takeCodeFromAddress();
}

export function logIn(code = recall("code")) {
  remember("code", code);
  showCodeInAddress(code);
  remember("tab", THIS_TAB);
  update({ status: "connecting", reason: "" });
  connect(code);
}

/**
 * It reaches the table once, now or after a gap, and names the moment that is on the screen.
 * `typed` is what a field gave to its `submit`, and goes back there if the table refuses it.
 */
export function send(type, fields = {}, typed = undefined) {
  const request = { moment: state.frame?.moment, ...fields, type };
  const notes = { typed, crossedGap: state.status !== "online" };
  write(NOT_WORTH_RESENDING.includes(type) ? { request } : keep(request, notes));
}

function write(entry) {
  if (!hasFrame || socket.readyState !== WebSocket.OPEN) return;
  entry.wasSent = true;
  socket.send(JSON.stringify(entry.request, cleaned));
}

/** A field's limit can cut an emoji in half, and keyboards add marks of direction unasked. */
function cleaned(name, value) {
  const isTyped = typeof value === "string" && ["text", "name", "code"].includes(name);
  return isTyped ? value.replace(/[\p{Surrogate}\p{Bidi_Control}]/gu, "") : value;
}

function takeCodeFromAddress() {
  logIn(location.hash ? codeIn(location.href) : undefined);
}

function connect(code) {
  hangUp();
  const address = new URL("table", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  // A token that no longer has a seat goes too, since what somebody has seen follows it.
  const proofs = { code, token: recall("token"), session: outbox.session, ...moreForDoor };
  const login = { type: "Login", version: VERSION, language: language(), ...proofs };
  socket.onopen = () => socket.send(JSON.stringify(login, cleaned));
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  socket.onclose = retry;
  expectBeat();
}

function hangUp() {
  clearTimeout(timer);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
  hasFrame = false;
  showGap();
}

/** A socket that has stalled may yet recover, so it is given a little longer. */
function expectBeat() {
  heardAt = Date.now();
  clearTimeout(timer);
  timer = setTimeout(() => {
    showGap();
    timer = setTimeout(retry, DEAD_MS - GAP_MS);
  }, GAP_MS);
}

function showGap() {
  for (const entry of outbox.waiting) entry.crossedGap = true;
  if (state.status === "online") update({ status: "connecting" });
}

function retry() {
  hangUp();
  const wait = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
  timer = setTimeout(reconnect, wait);
}

/** A forgotten tab that wakes up must not take the seat from the one in use. */
function reconnect() {
  if (recall("tab") === THIS_TAB) connect(recall("code"));
  else dismissed({ reason: tr("Your seat is open in another tab.") });
}

/** A phone that was locked may hold a socket that is dead and will never say so. */
function connectIfSilent() {
  const isWanted = state.status === "online" || state.status === "connecting";
  if (isWanted && !document.hidden && Date.now() - heardAt > GAP_MS) logIn();
}

function hear(event) {
  expectBeat();
  if (event.type === "Beat") beat();
  else if (event.type === "Seated") remember("token", event.token);
  else if (event.type === "TurnedAway") turnedAway(event);
  else if (event.type === "Dismissed") dismissed(event);
  else if (event.type === "Frame") firstFrame(event);
  else if (event.type === "Changed") framed({ ...state.frame, ...event.fields });
  else listener(event);
  if (hasFrame && state.status !== "online") {
    update({ status: "online" });
    listener({ type: "Online" });
  }
}

/** A tab in the background has slow timers, but still hears the door. */
function beat() {
  write({ request: { type: "Beat" } });
}

function firstFrame(frame) {
  failures = 0;
  hasFrame = true;
  for (const entry of outbox.waiting) write(entry);
  framed(frame);
}

function framed(frame) {
  if (frame.you) remember("name", frame.you);
  listener(frame);
}

function turnedAway({ why, reason }) {
  if (why === "outdated") {
    hangUp();
    if (!reloadsForNewVersion()) stop("outdated", reason);
    return;
  }
  if (why === "wrong") {
    remember("code", "");
    showCodeInAddress("");
  }
  stop("needs-code", reason);
}

function dismissed({ reason }) {
  stop("dismissed", reason);
}

function stop(status, reason) {
  hangUp();
  listener({ type: "Stopped" });
  startAfresh();
  update({ status, reason, frame: null, sheet: null });
}
