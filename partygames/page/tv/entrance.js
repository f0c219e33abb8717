// Getting in, which takes the code and no name.

import { codeIn } from "../kit/code.js";
import { h } from "../kit/dom.js";
import { recall, remember } from "../kit/memory.js";
import { button, field, note } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { logIn } from "../line.js";
import { state, toast } from "../state.js";
import { brand } from "./parts.js";

let earlierToken = "";

export function entrancePage() {
  return h("main.entrance", {}, brand(), step());
}

function step() {
  const { status, reason } = state;
  const why = h("h2", { role: "alert" }, reason);
  const usual = { look: "main", after: focusOnce };
  if (status === "outdated") return [why, button(tr("Reload"), () => location.reload(), usual)];
  if (status === "dismissed") return [why, button(tr("Try again"), () => logIn(), usual)];
  if (status !== "needs-code") return h("h2", { role: "status" }, tr("Looking for the table…"));
  return [
    h("h2", {}, tr("What is the room code?")),
    codeField(),
    reason && h("p.problem", { role: "alert" }, reason),
    note(tr("It is on the host's screen. Capitals, spaces and dashes do not matter.")),
  ];
}

export function codeField() {
  return field({
    id: "code",
    label: tr("Room code"),
    autocapitalize: "none",
    spellcheck: "false",
    staysFilled: true, // A slip is slow to retype with a remote.
    after: focusOnce,
    submit: (code) => logIn(codeIn(code)),
  });
}

function focusOnce(element) {
  if (document.activeElement === document.body) element.focus();
}

/**
 * The table tells a screen only the code that let it in. So one that is given a newer code comes
 * in afresh with that, and goes back to its own token if it is turned away.
 */
export function followCode(event) {
  const code = recall("code");
  if (event.type === "Frame") {
    const isWorthTrying = !event.invitation && code && code !== recall("tried");
    if (event.doors_open) remember("tried", code);
    earlierToken = "";
    if (event.invitation) state.drafts.delete("code");
    if (event.doors_open && isWorthTrying) afterThisEvent(comeInAfresh);
  } else if (event.type === "Stopped" && earlierToken) {
    afterThisEvent(goBack);
  }
}

function afterThisEvent(call) {
  Promise.resolve().then(call);
}

function comeInAfresh() {
  earlierToken = recall("token");
  remember("token", "");
  logIn();
}

function goBack() {
  toast(state.reason);
  remember("token", earlierToken);
  remember("tried", "");
  earlierToken = "";
  logIn("");
}
