import type { Bridge } from "../../rules/protocol";

interface GmBridge extends Bridge {
  /** Where a dropped or chosen file is on disk; empty for one that is not, such as a pasted picture. */
  pathOf(file: File): string;
}

declare global {
  interface Window {
    riposte: GmBridge;
  }
}

export const { call, on, pathOf } = window.riposte;
