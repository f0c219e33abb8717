// A game's house rules, word lists and team names. Every edit holds at once.

import { h } from "../kit/dom.js";
import { field, NAME_LIMIT, note } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { send } from "../line.js";
import { perform, pressable } from "../press.js";
import { openSheet, redraw, state } from "../state.js";

/** The game whose set-up this phone's frames carry, for as long as it is on the screen. */
let opened = "";

function askForSetUp(game = opened) {
  opened = game;
  send("OpenSetUp", { game });
}

export function openSetUp(game) {
  askForSetUp(game);
  openSheet(setUpSheet);
}

export function closeSetUpIfHidden() {
  if (opened && state.sheet !== setUpSheet) askForSetUp("");
}

function setUpSheet() {
  const { set_up: setUp, offers } = state.frame;
  if (!state.frame.manages) return null;
  if (!setUp) return { title: tr("Set-up"), askAgain: askForSetUp };
  const offer = offers.find((each) => each.game === setUp.game);
  return {
    title: tr("Set-up"),
    askAgain: askForSetUp,
    body: [
      setUp.advice && h("p.problem", {}, setUp.advice),
      setUp.settings.map(setting),
      h("h3", {}, tr("Word lists")),
      wordLists(setUp),
      h("h3", {}, tr("Team names")),
      setUp.benches.map((bench, at) => bench.is_team && teamName(setUp.party, bench, at)),
    ],
    foot: pressable(offer.start, { look: "main" }),
  };
}

function setting({ label, meaning, choices, chosen }) {
  const option = (choice, at) => h("option", { value: String(at) }, choice.label);
  const onchange = (event) => {
    perform(choices[event.target.value]);
    redraw();
  };
  const props = { value: String(chosen), onchange, "aria-label": label };
  return h(
    "div.setting",
    { key: label },
    h("h3", {}, label),
    h("select", props, choices.map(option)),
    note(meaning),
  );
}

function wordLists({ game, lists, lists_on_offer }) {
  const box = (name) => {
    const checked = lists.includes(name);
    const others = lists.filter((each) => each !== name);
    const onchange = () => send("SetLists", { game, lists: checked ? others : [...lists, name] });
    return h("label", { key: name }, h("input", { type: "checkbox", checked, onchange }), name);
  };
  const all = [...new Set([...lists_on_offer, ...lists])];
  return h("details", {}, h("summary", {}, lists.join(", ")), all.map(box));
}

function teamName(party, bench, at) {
  const submit = (name) => send("NameTeam", { bench: at, name });
  const label = `${bench.mark} ${bench.title}`;
  return field({
    id: `team/${at}`,
    label,
    limit: NAME_LIMIT,
    initial: party.teams[at].name,
    staysFilled: true, // Sent empty, it clears the name.
    submit,
  });
}
