import type { Option } from "../../../../rules/engine/dice/questions";

/** Who might roll. One that is not `likely` is offered only when it is named. */
export interface Rollers {
  name: string;
  ids: string[];
  likely: boolean;
}

export interface TypedCheck {
  stat: Option;
  rollers: Rollers;
  difficulty?: string;
  secret: boolean;
  isSave: boolean;
}

const SHORTEST_STAT = 3;
const SAVING = ["save", "saves", "saving", "throw"];
const FILLERS = [...SAVING, "check", "roll", "dc", "vs", "against", "for", "the", "in", "secret"];

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
const begins = (text: string) => (word: string) => wordsOf(text).some((own) => own.startsWith(word));

/** Every check that text such as "agility 9", "party dex save 9" or "raider 2 wits 12 secret" could mean. */
export function readCheck(typed: string, stats: Option[], candidates: Rollers[]): TypedCheck[] {
  const all = wordsOf(typed);
  const words = all.filter((word) => !FILLERS.includes(word));
  const difficulty = /^\d+$/.test(words.at(-1) ?? "") ? words.pop() : undefined;
  const isSave = all.some((word) => SAVING.includes(word));
  return stats.flatMap((stat) => {
    if (!words.some((word) => word.length >= SHORTEST_STAT && begins(stat.label)(word))) return [];
    const naming = words.filter((word) => !begins(stat.label)(word));
    const isNamedInFull = ({ name }: Rollers) =>
      Number(wordsOf(name).every((word) => [...naming, ...FILLERS].includes(word)));
    const order = (rollers: Rollers) => (naming.length > 0 ? isNamedInFull(rollers) : 0);
    return candidates
      .filter(({ name, likely }) => (naming.length > 0 ? naming.every(begins(name)) : likely))
      .toSorted((a, b) => order(b) - order(a))
      .map((rollers) => ({ stat, rollers, difficulty, secret: all.includes("secret"), isSave }));
  });
}
