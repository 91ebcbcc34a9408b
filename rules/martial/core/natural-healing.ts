import { removeCondition } from "../../engine/fight/conditions";
import type { Play } from "../../engine/play/play";
import type { Character } from "../../engine/records/character";
import { mend } from "../healing";
import type { MartialRule } from "../rule";

export const REST_KINDS = [
  { value: "rest", label: "Up and about", note: "1 HP a day" },
  { value: "bed-rest", label: "Bed rest", note: "2 HP a day" },
];

export function restOneDay(play: Play, character: Character, kind: string): void {
  const inBed = kind === "bed-rest";
  const news = mend(play, { character }, inBed ? 2 : 1, inBed ? "bed-rest" : "rest");
  for (const each of news) play.log({ text: `${character.name} ${each}.` });
  removeCondition(play, { character }, ({ expires }) => expires !== "never");
}

export const naturalHealing: MartialRule = {
  id: "natural-healing",
  title: "Natural healing",
  group: "Core",
  core: true,
  explanation: "Wounds close by 1 HP a day, or by 2 with bed rest.",
  rulings: ["Bed rest is a whole day spent doing nothing else, somewhere safe."],
  paper: () => ({ hpNotes: ["Heals 1 HP a day, or 2 with bed rest"] }),
};
