/** A first draft of a stunt from the GM's few words, for the GM to correct. */
import { outcomeSchema, type Special, type SpecialOutcome, specialSchema } from "../../records/special";
import type { State } from "../core/state";
import { statAmong } from "./checks";
import { stockCondition } from "./conditions";

/** Each game has its own names for these. The first that it knows is used. */
const CONDITIONS: [words: RegExp, names: string[]][] = [
  [/\b(eyes?|blind\w*|sand|dust|cloak|sack)\b/i, ["Blinded"]],
  [/\b(net|rope|lasso|(en)?tangle)\b/i, ["Entangled", "Restrained", "Immobilized"]],
  [/\b(scare|frighten|intimidate|threaten|roar)\b/i, ["Frightened"]],
  [/\b(burn|ignite|alight|on fire)\b/i, ["Burning"]],
];

const FEATS: [words: RegExp, kind: SpecialOutcome["kind"]][] = [
  [/\b(disarm|wrist|snatch)\b/i, "disarm"],
  [/\b(trip|topple|sweep|rug|shins?|legs?|knock \w+ (down|over))\b/i, "prone"],
  [/\b(shove|push|kick|barge)\b/i, "push"],
];

function conditionIn(state: State, words: string): string {
  const names = CONDITIONS.flatMap(([pattern, names]) => (pattern.test(words) ? names : []));
  return names.find((name) => stockCondition(state, name)) ?? "";
}

function usualStat({ game }: State): string {
  const stunt = game.outcomes.stock().find(({ kind, test }) => kind === "stunt" && test === "contest");
  return statAmong(game.checks.stats, stunt?.stat ?? "").value;
}

/** Most stunts are a contest that leaves a foe worse off for a round. A condition that is not guessed has no name yet. */
export function newStunt(state: State, name: string, range: number): Special {
  const condition = conditionIn(state, name);
  const [, feat] = FEATS.find(([pattern]) => !condition && pattern.test(name)) ?? [];
  const stat = feat ? statAmong(state.game.checks.stats, "athletics", "strength").value : usualStat(state);
  const outcome: SpecialOutcome = feat
    ? outcomeSchema.parse({ kind: feat })
    : { kind: "condition", when: "works", on: "target", name: condition, ends: "rounds", rounds: 1 };
  return {
    ...specialSchema.parse({ name, range, kind: "stunt", test: "contest", stat }),
    outcomes: [outcome],
  };
}
