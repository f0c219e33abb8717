// Who plays where, and changing that.

import { h } from "../kit/dom.js";
import { button, field, NAME_LIMIT, note, theirs } from "../kit/parts.js";
import { tr, withCommas } from "../kit/translation.js";
import { send } from "../line.js";
import { press } from "../press.js";
import { openSheet, state } from "../state.js";

export function score(frame) {
  const rows = frame.score_rows.map((row) => [" ", theirs(row)]);
  return rows.length > 0 && h("p.score", {}, h("span", {}, tr("Tonight")), rows);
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
  const hint = frame.manages ? tr("Tap a name to move, rename or remove that person.") : "";
  return { title: tr("Teams"), body: [score(frame), openings(frame), note(hint)] };
}

function opening(frame, { label, colour, names, note: small, yours, take }) {
  // Translators: buttons beside a team, or beside those who only watch.
  const join = take && !yours && (take.id === "watch" ? tr("Watch") : tr("Join"));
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
  const notes = withCommas([isYou && tr("you"), member?.note]);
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
    label: tr("Remove {name}", { name }),
    question: tr("Remove {name} from the table?", { name }),
    request: { type: "Remove", who },
  };
  const elsewhere = frame.openings.filter((each) => each.take && !each.names.includes(name));
  return {
    title: name,
    body: [
      h("h3", {}, tr("Name")),
      field({
        id: `rename/${name}`,
        label: tr("Name"),
        limit: NAME_LIMIT,
        initial: name,
        submit: (text, typed) => send("Rename", { name: text, who }, typed),
      }),
      // Translators: a heading over the teams and roles that a person can be moved to.
      h("h3", {}, tr("Move to")),
      h("div.menu", {}, elsewhere.map(move)),
      who && button(remove.label, () => press(remove), { look: "main", tone: "red" }),
    ],
  };
}
