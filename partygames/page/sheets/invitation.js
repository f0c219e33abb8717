// How others get in.

import { h } from "../kit/dom.js";
import { note } from "../kit/parts.js";
import { qrCode } from "../kit/qr.js";
import { tr } from "../kit/translation.js";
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
      row(tr("Address"), address),
      row(tr("Room code"), code),
      row(tr("On a TV"), tv_address),
      isWhole && [
        // Translators: a web address.
        row(tr("Link"), url),
        row(tr("Terminal"), ssh_command),
        // Translators: beside the fingerprint of the table's SSH key.
        row(tr("Its key"), fingerprint),
      ],
    ),
    isWhole && notes.map(note),
  );
}

export function invitationSheet() {
  const { invitation } = state.frame;
  return invitation && { title: tr("Invite players"), body: invitationCard(invitation, true) };
}
