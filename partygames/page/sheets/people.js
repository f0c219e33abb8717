// Who plays where, and changing that.

import { h } from "../kit/dom.js";
import { button, field, NAME_LIMIT, note, theirs } from "../kit/parts.js";
import { send } from "../line.js";
import { press } from "../press.js";
import { openSheet, state } from "../state.js";

export function score(frame) {
  return frame.score && h("p.score", {}, h("span", {}, "Tonight"), frame.score);
}

export function openings(frame) {
  return h(
    "ul.openings",
    {},
    frame.openings.map((each) => opening(frame, each)),
  );
}

export function peopleSheet() {
  const { frame } = state;
  const hint = frame.manages ? "Tap a name to move, rename or remove that person." : "";
  return { title: "Teams", body: [score(frame), openings(frame), note(hint)] };
}

function opening(frame, { label, colour, names, note: small, yours, take }) {
  const join = take && !yours && (take.id === "watch" ? "Watch" : "Join");
  return h(
    "li.opening",
    { "data-tone": colour, "data-yours": yours },
    h("h3", {}, label, small && h("small", {}, small)),
    h(
      "div.names",
      {},
      names.map((name) => chip(frame, name)),
    ),
    join && button(join, () => press(take), { "aria-label": take.label }),
  );
}

function chip(frame, name) {
  const member = frame.people.find((each) => each.name === name);
  const isYou = name === frame.you;
  const notes = [isYou && "you", member?.note].filter(Boolean).join(", ");
  const words = [theirs(name), notes && h("small", {}, notes)];
  if (!(isYou || frame.manages)) return h("span.name", { key: name }, words);
  const onclick = () => openSheet(() => personSheet(name));
  return h("button.name", { key: name, type: "button", onclick }, words);
}

function personSheet(name) {
  const { frame } = state;
  if (!frame.people.some((each) => each.name === name)) return peopleSheet();
  const who = name === frame.you ? "" : name;
  const move = ({ label, take }) =>
    button(label, () => {
      openSheet(peopleSheet);
      press({ ...take, label, request: { ...take.request, who } });
    });
  const remove = {
    label: `Remove ${name}`,
    question: `Remove ${name} from the table?`,
    request: { type: "Remove", who },
  };
  const elsewhere = frame.openings.filter((each) => each.take && !each.names.includes(name));
  return {
    title: name,
    body: [
      h("h3", {}, "Name"),
      field({
        id: `rename/${name}`,
        label: "Name",
        limit: NAME_LIMIT,
        initial: name,
        submit: (text, typed) => send("Rename", { name: text, who }, typed),
      }),
      h("h3", {}, "Move to"),
      h("div.menu", {}, elsewhere.map(move)),
      who && button(remove.label, () => press(remove), { look: "main", tone: "red" }),
    ],
  };
}
