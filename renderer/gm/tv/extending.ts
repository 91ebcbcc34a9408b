import type { System } from "../system";

const STEPS: Record<System, string> = {
  windows: "press Win+P and choose Extend",
  mac: "open System Settings, Displays, select the TV and set Use as to Extended display",
  linux: "open the system’s display settings and choose Join or Extend",
};

/** A TV that mirrors the laptop counts as the same display. */
export function adviceForOneDisplay(system: System): string {
  return `There is only one display, so the TV is a window. If your TV mirrors this screen, ${STEPS[system]}.`;
}
