import { signal } from "@preact/signals";
import type { OpenTable, TableStatus } from "../../../rules/protocol/players";
import { call, on } from "../bridge";
import { warn } from "../ui";

/** Undefined while the table is closed. */
export const table = signal<OpenTable>();

export function openTable(onAnotherPort = false): void {
  call("players.open", { onAnotherPort }).catch(warn);
}

export const closeTable = (): void => void call("players.close").catch(warn);

const WHAT_TO_CHECK =
  "No phone has reached the table yet. Check that phones are on this computer’s Wi-Fi and not a guest network, that no VPN is on, and that the firewall lets Riposte in.";

function take({ open, problem }: TableStatus): void {
  if (problem)
    warn(
      problem.text,
      problem.isPortInUse ? { label: "Use another port", take: () => openTable(true) } : undefined,
    );
  if (open?.isUnreached && !table.peek()?.isUnreached) warn(WHAT_TO_CHECK);
  table.value = open;
}

/** Returns the function that stops it. */
export function watchTable(): () => void {
  call("players.status").then(take, warn);
  return on("players.changed", take);
}
