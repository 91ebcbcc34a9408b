import injuries from "../../assets/icons/injuries.json" with { type: "json" };
import portraits from "../../assets/icons/portraits.json" with { type: "json" };

export const ICON_CREDIT = "Icons by Lorc, Delapouite and the other artists of game-icons.net, CC BY 3.0";

export const portraitIcons = Object.entries(portraits).map(([name, label]) => ({ name, label }));

const hasWords = (name: string, words: string) =>
  ` ${name} `.toLowerCase().includes(` ${words.toLowerCase()} `);

/** It goes by the name, so that the GM's own "Mangled hand" gets one too. */
export function injuryIcon(name: string): string {
  return Object.entries(injuries).find(([words]) => hasWords(name, words))?.[1] ?? "broken-bone";
}

/** The portrait that a name suggests, such as a dog for "Stray dog", or else a hooded stranger. */
export function portraitIconFor(name: string): string {
  return portraitIcons.find(({ label }) => hasWords(name, label))?.name ?? "hooded-figure";
}
