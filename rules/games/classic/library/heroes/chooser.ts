import type { Option } from "../../../../engine/dice/questions";

export type ChoiceGroup = "Race and class" | "Skills" | "Weapons and armor" | "Spells";

/** One thing that a quick hero has picked, with what else it could have. */
export interface HeroChoice {
  id: string;
  group: ChoiceGroup;
  label: string;
  options: Option[];
  value: string;
}

interface Question extends Omit<HeroChoice, "value"> {
  /** Of the choices whose ids start with this, no two may be the same. */
  pool?: string;
  /** What is picked if the hero has not said: the first of these that is open, or else the first option. */
  usual?: readonly string[];
}

/** Goes through a hero's choices. It keeps each that was made and still fits, and makes the rest. */
export class Chooser {
  readonly choices: HeroChoice[] = [];

  constructor(private readonly made: Record<string, string>) {}

  pick({ pool, usual = [], ...question }: Question): string {
    const { id } = question;
    const isRival = (other: string) => pool !== undefined && other !== id && other.startsWith(pool);
    const taken = this.choices.filter((each) => isRival(each.id)).map(({ value }) => value);
    const promised = Object.entries(this.made).flatMap(([other, value]) => (isRival(other) ? value : []));
    const options = question.options.filter(
      ({ value }) => !taken.includes(value) && (value === this.made[id] || !promised.includes(value)),
    );
    const isOpen = (wanted?: string) => options.some(({ value }) => value === wanted);
    const value = [this.made[id], ...usual].find(isOpen) ?? options[0]?.value;
    if (value === undefined) return "";
    this.choices.push({ ...question, options, value });
    return value;
  }

  /** So many picks of one kind, numbered where there are several. */
  pickSeveral(count: number, question: Question): string[] {
    return Array.from({ length: Math.max(0, count) }, (_, index) =>
      this.pick({
        pool: question.id,
        ...question,
        id: `${question.id}-${index + 1}`,
        label: count > 1 ? `${question.label} ${index + 1}` : question.label,
      }),
    ).filter(Boolean);
  }
}

/** How many of these levels have been reached. */
export const reached = (levels: readonly number[], level: number) =>
  levels.filter((each) => each <= level).length;
