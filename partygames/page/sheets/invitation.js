// How others get in.

import { h } from "../kit/dom.js";
import { note } from "../kit/parts.js";
import { qrCode } from "../kit/qr.js";
import { state } from "../state.js";

export function invitationCard(invitation, isWhole) {
  const { code, address, url, qr, tv_address, ssh_command, fingerprint, notes } = invitation;
  const row = (label, text) => text && [h("dt", {}, label), h("dd", {}, text)];
  return h(
    "div.invitation",
    {},
    qr.length > 0 && qrCode(qr),
    h(
      "dl",
      {},
      row("Address", address),
      row("Room code", code),
      row("On a TV", tv_address),
      isWhole && [row("Link", url), row("Terminal", ssh_command), row("Its key", fingerprint)],
    ),
    isWhole && notes.map(note),
  );
}

export function invitationSheet() {
  const { invitation } = state.frame;
  return invitation && { title: "Invite players", body: invitationCard(invitation, true) };
}
