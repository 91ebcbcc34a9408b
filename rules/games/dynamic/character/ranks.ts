import type { State } from "../../../engine/core/state";
import { optionsFrom } from "../../../engine/dice/questions";
import type { Field } from "../../../engine/forms/forms";
import { RANKED } from "../sheet/sheet";
import { labelOf, RANKS } from "../terms";
import { describeTechnique, techniquesOf } from "../weapon-techniques/book";

const options = optionsFrom(RANKS);

export const RANK_FIELDS = RANKED.map(
  (name): Field => ({ kind: "rank", key: `ranks.${name}`, label: labelOf(name), options }),
);

export function weaponRankField(state: State, group: string): Field {
  const opens = techniquesOf(state, group).map((each) => ({
    name: each.name,
    note: describeTechnique(state, each),
    from: each.tier,
  }));
  return { kind: "rank", key: `weaponRanks.${group}`, label: labelOf(group), options, opens };
}
