import type { Combatant } from "./combatant";

/** A combatant in a phrase, under the name that the GM knew it by at the time. */
export interface Mention {
  token: string;
  name: string;
  /** It stands for all of its kind, so its name has no number: "the Raider group". */
  isKind?: boolean;
}

/** Words in which each reader can put their own names for the combatants. A plain string names nobody. */
export type Phrase = string | readonly (string | Mention)[];

type Named = Pick<Combatant, "id" | "name" | "side">;

/** Makes a phrase: words`${actor} hits ${target}`. Pass the combatant itself, never its name. */
export function words(strings: TemplateStringsArray, ...values: (Phrase | Named | number)[]): Phrase {
  const parts: (string | Mention)[] = [];
  for (let index = 0; index < strings.length; index++) {
    const plain = strings[index];
    const value = values[index] ?? "";
    if (plain) parts.push(plain);
    if (typeof value !== "object") {
      if (value !== "") parts.push(String(value));
    } else if ("id" in value) parts.push({ token: value.id, name: value.name });
    else parts.push(...value);
  }
  return parts;
}

/** "Raider 2" alone, or "The Raider group" for several of a kind. */
export function groupOf(leader: Combatant, size: number): Phrase {
  if (size < 2) return words`${leader}`;
  return ["The ", { token: leader.id, name: leader.character.name, isKind: true }, " group"];
}

export function mentionsIn(phrase: Phrase = ""): Mention[] {
  return typeof phrase === "string" ? [] : phrase.filter((part) => typeof part !== "string");
}

/** The phrase as text: in the GM's names, unless `nameOf` gives others. */
export function textOf(phrase: Phrase, nameOf = ({ name }: Mention) => name): string {
  if (typeof phrase === "string") return phrase;
  return phrase.map((part) => (typeof part === "string" ? part : nameOf(part))).join("");
}
