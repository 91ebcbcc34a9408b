import { capitalised } from "../../../../basics/words";
import type { Activity, Feature, Step } from "../../../../records/features/feature";
import { AREA_SIZE } from "../../../../records/features/terms";
import { CONDITION_NAMES } from "../../terms";
import { ABILITY_WORD, abilityNamed } from "./abilities";
import { damagesIn } from "./attacks";
import { numberIn, oneLine, wordsIn } from "./draft";
import type { Entry } from "./entries";

const SAVE = new RegExp(
  `DC (\\d+) (${ABILITY_WORD}) sav|(${ABILITY_WORD}) sav(?:ing throw|e):? \\(?DC (\\d+)`,
  "i",
);
const ROUNDS_IN = { round: 1, minute: 10, hour: 600 };

export function usesOf(terms: string): Pick<Feature, "uses"> {
  const rechargeOn = numberIn(terms, /recharge:? ([2-6])/i);
  if (rechargeOn) return { uses: { count: 1, refill: "recharge", rechargeOn } };
  const count = numberIn(terms, /(\d+) ?\/ ?day/i) ?? (/rest/i.test(terms) ? 1 : undefined);
  return count ? { uses: { count, refill: /short/i.test(terms) ? "short-rest" : "day" } } : {};
}

function aimOf(text: string): Omit<Activity, "steps"> {
  const feet = (pattern: string) =>
    numberIn(text, new RegExp(pattern.replaceAll("FEET", String.raw`(\d+)[- ]{0,2}(?:foot|feet|ft)`), "i"));
  const area = (aim: Activity["aim"], size: number) => ({
    aim,
    size: Math.max(AREA_SIZE.min, Math.min(size, AREA_SIZE.max)),
  });
  const within = feet("within FEET") ?? feet("up to FEET away");
  const cone = feet("FEET[- ]cone");
  if (cone) return area("cone", cone);
  const line = feet("FEET[- ]long,? [^.]{0,20}line|FEET[- ]line|line [^.]{0,30}?FEET long");
  if (line) return area("line", line);
  const radius =
    feet("FEET[- ](?:radius|sphere)|within FEET of that point") ??
    ((feet("FEET[- ]cube") ?? 0) / 2 || undefined);
  if (radius && /point/i.test(text)) return { ...area("burst", Math.round(radius)), range: within ?? 60 };
  const around =
    feet("FEET[- ]emanation") ??
    radius ??
    (/\b(?:each|every|all|any) [^.]{0,70}within/i.test(text) ? within : undefined);
  return around ? area("aura", Math.round(around)) : { aim: "foe", range: within ?? 5 };
}

function lastingOf(text: string) {
  if (/repeats? the sav/i.test(text)) return { saveEnds: true };
  const [, count, unit = ""] = /for (\d+) (round|minute|hour)/i.exec(text) ?? [];
  const rounds = Number(count) * ROUNDS_IN[unit.toLowerCase() as keyof typeof ROUNDS_IN];
  if (rounds <= 1_000) return { rounds };
  return /until the (?:end|start) of/i.test(text) ? { rounds: 1 } : {};
}

/** The sentence that says what a failed save does. */
function failureIn(text: string, saveAt: number): string {
  const after = text.slice(saveAt);
  const labelled = /(?:Failure:|On a fail(?:ure|ed save),) [^.]*/.exec(after);
  const [sentence = ""] = after.split(". ");
  return /\b(?:or|taking|takes)\b/.test(sentence) && !/Failure:/.test(after)
    ? sentence
    : (labelled?.[0] ?? sentence);
}

/** The save that a text calls for, and whatever of its outcome the engine can play. */
function readSave(body: string) {
  const text = oneLine(body).replace(/\bft\.(?= [^A-Z]|,)/g, "ft");
  const save = SAVE.exec(text);
  if (!save) return undefined;
  const failure = failureIn(text, save.index);
  const [onFailure = ""] = failure.split(/ on a failed save, or | if | unless /);
  const half = /half (?:as much |the )?damage/i.test(text);
  const damages = damagesIn(onFailure).slice(0, /damage,? or \d/.test(onFailure) ? 1 : 3);
  const conditions = wordsIn(onFailure, CONDITION_NAMES).filter(
    (name) => name !== "exhaustion" && name !== "invisible",
  );
  const pushed = numberIn(onFailure, /pushed (?:up to )?(\d{1,2}) f/i);
  const works: Step[] = [
    ...damages.map(({ dice, type }): Step => ({ kind: "damage", amount: dice, type, ...(half && { half }) })),
    ...(pushed ? [{ kind: "push" as const, feet: pushed }] : []),
    ...conditions.map(
      (name): Step => ({
        kind: "condition",
        name: capitalised(name),
        ...(name !== "prone" && lastingOf(text)),
      }),
    ),
  ];
  const opening = text.slice(0, save.index) + text.slice(save.index).split(". ")[0];
  return {
    save: abilityNamed(save[2] ?? save[3] ?? ""),
    difficulty: save[1] ?? save[4],
    works,
    opening,
  };
}

const COSTS: Record<string, Activity["cost"]> = {
  "bonus actions": "bonus",
  reactions: "reaction",
};

/** A breath, a gaze or a roar. Whatever is not on the creature's own turn is free, for the GM to time. */
export function readSaveAction({
  name,
  terms,
  body,
  section,
}: Entry): (Feature & { activity: Activity }) | undefined {
  const save = readSave(body);
  if (!save) return undefined;
  const { opening, ...test } = save;
  // Such a save is an afterthought, like that of a creature that has swallowed someone.
  if (/\. If [^.]*(?:takes \d+ damage|is thrown at)[^.]*\.?$/.test(opening)) return undefined;
  const isAction = section === "actions" && name !== "Frightful Presence";
  const cost = isAction ? {} : { cost: COSTS[section] ?? "free" };
  return {
    name,
    ...usesOf(terms),
    activity: { ...cost, ...aimOf(opening), steps: [{ kind: "save", ...test }] },
  };
}
