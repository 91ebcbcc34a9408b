import { signal } from "@preact/signals";

export const SCREENS = [
  { value: "fight", label: "Fight" },
  { value: "prepare", label: "Prepare" },
  { value: "characters", label: "Characters" },
  { value: "rules", label: "Rules" },
] as const;

export const screen = signal<(typeof SCREENS)[number]["value"]>("fight");

/** The character that the Characters screen has open. */
export const openCharacter = signal<string>();

export function showCharacter(id: string): void {
  openCharacter.value = id;
  screen.value = "characters";
}
