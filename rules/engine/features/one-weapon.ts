import type { ConditionStep } from "../../records/features/feature";
import type { Requirement } from "../../records/features/requirements";
import type { Combatant } from "../core/combatant";
import { tell } from "../core/tell";
import { optionNamed } from "../dice/questions";
import type { Run } from "./use";

/** The step with its passives tied to the weapon that the user picks. Nothing, if the bearer has none that would do. */
export function forOneWeapon(
  { play, user }: Run,
  step: ConditionStep,
  bearer: Combatant,
): ConditionStep | undefined {
  const names = [...new Set(play.state.game.combat.plainWeapons?.(play.state, bearer))];
  if (names.length === 0) {
    tell(play, bearer, "has no weapon that it would work on");
    return undefined;
  }
  const prompt = `${step.name}: which of ${bearer.name}’s weapons?`;
  const picked = play.pick(prompt, names.map(optionNamed), user.id);
  const isPicked: Requirement = { kind: "involves", any: [picked] };
  return {
    ...step,
    passives: step.passives?.map((each) => ({ ...each, when: [...(each.when ?? []), isPicked] })),
  };
}
