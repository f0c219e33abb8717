// How others get in.

import { h } from "../kit/dom.js";
import { note } from "../kit/parts.js";
import { state } from "../state.js";

export function invitationCard({ code, address, url, ssh_command, fingerprint, notes }, isWhole) {
  const row = (label, text) => text && [h("dt", {}, label), h("dd", {}, text)];
  return h(
    "div.invitation",
    {},
    h(
      "dl",
      {},
      row("Address", address),
      row("Room code", code),
      isWhole && [row("Link", url), row("Terminal", ssh_command), row("Its key", fingerprint)],
    ),
    isWhole && notes.map(note),
  );
}

export function invitationSheet() {
  const { invitation } = state.frame;
  return invitation && { title: "Invite players", body: invitationCard(invitation, true) };
}
