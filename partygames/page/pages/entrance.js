// Getting in: the code, then a name.

import { h } from "../kit/dom.js";
import { recall } from "../kit/memory.js";
import { button, field, NAME_LIMIT, note, theirs } from "../kit/parts.js";
import { knock, send } from "../line.js";
import { state } from "../state.js";

const CODE_LIMIT = 100;

export function entrancePage() {
  const logo = h("img.logo", { src: "icon.svg", alt: "" });
  return h("main.entrance", {}, h("div.brand", {}, logo, h("h1", {}, "partygames")), step());
}

function step() {
  if (state.frame) return askForName(state.frame);
  if (state.status === "needs-code") return askForCode();
  if (state.status === "dismissed") {
    const again = button("Join again", () => knock(), { look: "main" });
    const reason = state.reason || "You have left the table.";
    return h("section.step", {}, h("h2", { role: "alert" }, reason), again);
  }
  return h("section.step", {}, h("h2", { role: "status" }, "Looking for the table…"));
}

function askForCode() {
  const submit = (code) => {
    state.drafts.set("code", code); // It stays, so that a slip is easy to mend.
    knock(code);
    return false;
  };
  return h(
    "section.step",
    {},
    h("h2", {}, "What is the room code?"),
    field({
      id: "code",
      label: "Room code",
      limit: CODE_LIMIT,
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      submit,
    }),
    state.reason && h("p.problem", { role: "alert" }, state.reason),
    note("It is on the host's screen, beside the QR code."),
  );
}

function askForName({ people, benches }) {
  const chip = ({ name, bench }) => h("li", { "data-tone": benches[bench]?.colour }, theirs(name));
  return h(
    "section.step",
    {},
    h("h2", {}, "What shall we call you?"),
    field({
      id: "name",
      label: "Your name",
      limit: NAME_LIMIT,
      initial: recall("name"),
      autocapitalize: "words",
      submit: (name) => send("Hello", { name }),
    }),
    people.length > 0 && [note("At the table"), h("ul.badges", {}, people.map(chip))],
  );
}
