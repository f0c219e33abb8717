// The strip along the top: the menu, who you are, the clocks, the people and the chat.

import { reading } from "../kit/clock.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { iconButton, theirs } from "../kit/parts.js";
import { tr } from "../kit/translation.js";
import { press } from "../press.js";
import { menuSheet } from "../sheets/menu.js";
import { peopleSheet } from "../sheets/people.js";
import { chatSheet, unreadChat } from "../sheets/talk.js";
import { openSheet, state } from "../state.js";

export function bar(frame) {
  const { game } = frame;
  // Translators: what this person is, shown under their name.
  const role = game ? game.role || (!game.seat && tr("Watching")) : frame.is_host && tr("Host");
  const unread = !state.roomy && (unreadChat(frame) || false);
  return h(
    "header.bar",
    {},
    menuButton(),
    h("p.you", {}, h("strong", {}, theirs(frame.you)), role && h("span", {}, role)),
    game && clocks(frame),
    iconButton("people", tr("Teams"), () => openSheet(peopleSheet)),
    iconButton("chat", tr("Chat and log"), () => openSheet(chatSheet), { "data-count": unread }),
  );
}

export function menuButton() {
  return iconButton("menu", tr("Menu"), () => openSheet(menuSheet));
}

export function clocks({ game, commands }) {
  const command = (id) => commands.find((each) => each.id === id);
  return [
    game.clock?.seconds > 0 &&
      dial(game.clock, game.clock.running ? "pause" : "resume", command("pause")),
    game.hourglass && dial(game.hourglass, "hourglass", command("hourglass")),
  ];
}

function dial(clock, picture, command) {
  const { face, share, isUrgent } = reading(clock);
  const props = {
    type: "button",
    disabled: !command,
    onclick: () => press(command),
    "aria-label": [tr("{time} left", { time: face }), command?.label].filter(Boolean).join(". "),
    "data-urgent": isUrgent,
    style: { "--left": `${100 * share}%` },
  };
  return h("button.dial", props, icon(picture), face);
}
