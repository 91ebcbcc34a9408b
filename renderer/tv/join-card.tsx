import { signal } from "@preact/signals";
import type { Invitation } from "../../rules/protocol/players";
import { QrCode } from "../shared/qr-code";
import "./join-card.css";

declare function watchInvitation(listener: (invitation?: Invitation) => void): void;

const invitation = signal<Invitation>();
watchInvitation((next) => {
  invitation.value = next;
});

/** It lies over the curtain too, so that players can join before the map is shown. */
export function JoinCard() {
  if (!invitation.value) return null;
  return (
    <aside class="join-card" aria-label="Join the table">
      <strong>Scan to join</strong>
      <QrCode of={invitation.value} />
      {invitation.value.address}
    </aside>
  );
}
