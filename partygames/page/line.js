// The connection to the table. It comes back by itself until the table says not to.

import { codeIn, showCodeInAddress } from "./kit/code.js";
import { recall, remember } from "./kit/memory.js";
import { state, toast, update } from "./state.js";

const SILENCE_MS = 12000; // The door sends a beat every five seconds.
const SILENCE_AFTER_SLEEP_MS = 6000;
const RETRY_MS = [200, 500, 1000, 2000];

const THIS_TAB = crypto.getRandomValues(new Uint32Array(2)).join();

let socket = null;
let listener = null;
let heardAt = 0;
let failures = 0;
let timer = 0;

export function openLine(onEvent) {
  listener = onEvent;
  addEventListener("hashchange", takeCodeFromAddress);
  addEventListener("online", connectIfSilent);
  document.addEventListener("visibilitychange", connectIfSilent);
  takeCodeFromAddress();
}

export function knock(code = recall("code")) {
  remember("code", code);
  showCodeInAddress(code);
  remember("tab", THIS_TAB);
  update({ status: "connecting", reason: "" });
  connect(code);
}

/** Returns whether it was sent. */
export function send(type, fields = {}) {
  if (state.status !== "online" || socket?.readyState !== WebSocket.OPEN) {
    toast("The table is out of reach. Try again in a moment.");
    return false;
  }
  state.lastTyped = null;
  socket.send(JSON.stringify({ ...fields, type }, wellFormed));
  return true;
}

/** A field's limit can cut an emoji in half, and the table would call that malformed. */
function wellFormed(_name, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value;
}

function takeCodeFromAddress() {
  knock(location.hash ? codeIn(location.href) : undefined);
}

function connect(code) {
  hangUp();
  const address = new URL("table", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  const greeting = JSON.stringify({ type: "Knock", code, token: recall("token") }, wellFormed);
  socket.onopen = () => socket.send(greeting);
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
}

function expectBeat() {
  heardAt = Date.now();
  clearTimeout(timer);
  timer = setTimeout(retry, SILENCE_MS);
}

function retry() {
  hangUp();
  if (state.status === "online") update({ status: "connecting" });
  const wait = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
  timer = setTimeout(reconnect, wait);
}

/** A forgotten tab that wakes up must not take the seat from the one in use. */
function reconnect() {
  if (recall("tab") === THIS_TAB) connect(recall("code"));
  else dismissed({ reason: "Your seat is open in another tab." });
}

/** A phone that was locked may hold a socket that is dead and will never say so. */
function connectIfSilent() {
  const isWanted = state.status === "online" || state.status === "connecting";
  if (isWanted && !document.hidden && Date.now() - heardAt > SILENCE_AFTER_SLEEP_MS) knock();
}

function hear(event) {
  expectBeat();
  if (event.type === "Seated") remember("token", event.token);
  else if (event.type === "TurnedAway") turnedAway(event);
  else if (event.type === "Dismissed") dismissed(event);
  else if (event.type === "Frame") framed(event);
  else if (event.type === "Changed") framed({ ...state.frame, ...event.fields });
  else listener(event);
}

function framed(frame) {
  failures = 0;
  state.status = "online";
  if (frame.you) remember("name", frame.you);
  listener(frame);
}

function turnedAway({ why, reason }) {
  hangUp();
  if (why === "wrong") {
    remember("code", "");
    showCodeInAddress("");
  }
  update({ status: "needs-code", reason, frame: null, sheet: null });
}

function dismissed({ reason }) {
  hangUp();
  update({ status: "dismissed", reason, frame: null, sheet: null });
}
