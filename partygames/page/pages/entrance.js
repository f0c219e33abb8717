// Getting in: the code, then a name.

import { codeIn } from "../kit/code.js";
import { h } from "../kit/dom.js";
import { recall } from "../kit/memory.js";
import { button, field, NAME_LIMIT, note, theirs } from "../kit/parts.js";
import { language, marked, tr } from "../kit/translation.js";
import { languagePicker } from "../language-picker.js";
import { logIn, send } from "../line.js";
import { redraw, state } from "../state.js";
import { answers } from "./notices.js";

const CODE_LIMIT = 1000; // A whole link may be pasted.
const PATIENCE_MS = 6000;
const THINGS_TO_TRY = [
  marked("Join the same Wi-Fi as the host, and turn off any VPN."),
  marked("If this page is inside a scanner or a chat app, open it in Safari or Chrome."),
  marked(
    "On an iPhone, put the name of the host's computer in place of the numbers in the address, as in anas-laptop.local.",
  ),
  marked(
    "Ask the host whether the game is still running. A proxy in front of it must pass WebSockets.",
  ),
];

let lookingSince = null;

export function entrancePage() {
  const logo = h("img.logo", { src: "icon.svg", alt: "" });
  const brand = h("div.brand", {}, logo, h("h1", {}, "partygames"));
  return h("main.entrance", {}, brand, languagePicker(), step());
}

function step() {
  if (state.frame || state.status !== "connecting") lookingSince = null;
  if (state.frame) return state.frame.asks.map(claim)[0] ?? askForName(state.frame);
  if (state.status === "outdated") {
    const reload = button(tr("Reload"), () => location.reload(), { look: "main" });
    return h("section.step", {}, h("h2", { role: "alert" }, state.reason), reload);
  }
  if (state.status === "needs-code") return askForCode();
  if (state.status === "dismissed") {
    const again = button(tr("Join again"), () => logIn(), { look: "main" });
    const reason = state.reason || tr("You have left the table.");
    return h("section.step", {}, h("h2", { role: "alert" }, reason), again);
  }
  return looking();
}

function looking() {
  if (lookingSince === null) {
    lookingSince = performance.now();
    setTimeout(redraw, PATIENCE_MS + 50);
  }
  if (performance.now() - lookingSince < PATIENCE_MS) {
    return h("section.step", {}, h("h2", { role: "status" }, tr("Looking for the table…")));
  }
  const things = THINGS_TO_TRY.map((text) => h("li", {}, tr(text)));
  return h(
    "section.step",
    {},
    h("h2", { role: "status" }, tr("The table does not answer")),
    h("ul", {}, things),
    note(tr("This page keeps trying.")),
  );
}

function askForCode() {
  return h(
    "section.step",
    {},
    h("h2", {}, tr("What is the room code?")),
    field({
      id: "code",
      label: tr("Room code"),
      limit: CODE_LIMIT,
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      staysFilled: true, // So that a slip is easy to mend.
      submit: (code) => logIn(codeIn(code)),
    }),
    state.reason && h("p.problem", { role: "alert" }, state.reason),
    note(tr("It is on the host's screen, beside the QR code.")),
  );
}

/** Somebody else must agree that this is whose seat it is. */
function claim(ask) {
  return h(
    "section.step",
    { key: ask.id },
    h("h2", {}, tr("Is it really you?")),
    h("strong.number", { "aria-hidden": true }, ask.figure),
    h("p", { role: "status" }, ask.text),
    answers(ask),
  );
}

function askForName({ people, benches }) {
  const chip = ({ name, bench }) => h("li", { "data-tone": benches[bench]?.colour }, theirs(name));
  return h(
    "section.step",
    {},
    h("h2", {}, tr("What shall we call you?")),
    field({
      id: "name",
      label: tr("Your name"),
      limit: NAME_LIMIT,
      initial: recall("name"),
      autocapitalize: "words",
      staysFilled: true,
      submit: (name) => name.trim() && send("Hello", { name, language: language() }),
    }),
    people.length > 0 && [note(tr("At the table")), h("ul.badges", {}, people.map(chip))],
  );
}
