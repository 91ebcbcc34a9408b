// How a condition is put into words, in the log and in the GM's lists.
import { counted, listed } from "../../basics/words";
import type { Condition } from "../../records/condition";
import { stockEffectsOf } from "../core/borne";
import type { State } from "../core/state";
import { describeEffects } from "./sentences";
import { isState } from "./sentences/names";

/** "is blinded", or "has Shield of Faith". */
export function describeBearing({ id, label, value }: Condition): string {
  if (!isState(label) && /^\w+ [a-z]+ed$/.test(label)) return `has its ${label.toLowerCase()}`;
  const name = id.startsWith("own:") && !isState(label) ? label : label.toLowerCase();
  return [isState(label) ? "is" : "has", name, value].filter(Boolean).join(" ");
}

/** "is no longer blinded", or "still has Shield of Faith". */
export function describeStay(condition: Condition, stays: boolean): string {
  const adverb = stays ? "still" : "no longer";
  const bearing = describeBearing({ ...condition, value: undefined });
  return bearing.startsWith("is ") ? `is ${adverb} ${bearing.slice(3)}` : `${adverb} ${bearing}`;
}

/** "for 2 rounds", or nothing for one that lasts the fight. */
function describeEnd({ rounds, hours, save, expires }: Condition): string {
  if (save) return "until a save";
  if (rounds && rounds > 10 && rounds % 10 === 0) return `for ${rounds / 10} minutes`;
  if (rounds !== undefined) return rounds === 0 ? "for this turn" : `for ${counted(rounds, "round")}`;
  if (hours) return `for ${counted(hours, "hour")}`;
  if (expires === "short-rest") return "for an hour";
  return expires === "rest" ? "until a rest" : "";
}

/** More than this would bury the line of the log that it stands in. */
const LONGEST_ASIDE = 60;

/** What it grants, or all that it does if that is short, or else the first thing that is its own. */
function describeAside(state: State, condition: Condition): string {
  if (condition.grants) return `may use ${listed(condition.grants.map(({ name }) => name))}`;
  const parts = [
    [stockEffectsOf(state, condition.id), condition],
    [{ passives: condition.passives?.slice(0, 1) }],
  ];
  const texts = parts.map((effects) =>
    effects
      .flatMap((each) => (each && describeEffects(state, each)) || [])
      .join(", ")
      .replaceAll("−grade", `−${condition.value ?? 1}`),
  );
  const [all = "", first = ""] = texts;
  if (all.length <= LONGEST_ASIDE) return all;
  return first && first.length <= LONGEST_ASIDE ? `${first}, and more` : "";
}

/** What follows a condition's name: " (−3 to hit) for 1 round". */
export function describeDetails(state: State, condition: Condition): string {
  const [aside, end] = [describeAside(state, condition), describeEnd(condition)];
  return `${aside && ` (${aside})`}${end && ` ${end}`}`;
}

/** "blinded (−3 to hit) for 1 round". */
export function describeCondition(state: State, condition: Condition): string {
  const { label, value } = condition;
  return `${label.toLowerCase()}${value ? ` ${value}` : ""}${describeDetails(state, condition)}`;
}
