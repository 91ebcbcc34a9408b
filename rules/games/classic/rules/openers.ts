// A multiattack may open with a feature that costs it no attack, such as a dragon's Frightful Presence.

import { counted } from "../../../basics/words";
import { tryProposing } from "../../../engine/actions/targets";
import type { Action, Plan, Situation } from "../../../engine/core/action";
import { combatantOf, isOut } from "../../../engine/core/combatant";
import type { Play } from "../../../engine/core/play";
import { isOn } from "../../../engine/core/rules-on";
import { isLimited } from "../../../engine/features/resources";
import { isImmuneTo } from "../../../engine/features/save-and-check-steps";
import { situationFor } from "../../../engine/fight/board";
import { conditionOn } from "../../../engine/fight/conditions";
import { isActing } from "../../../engine/fight/fight";
import { areFoes } from "../../../geometry";
import type { Feature } from "../../../records/features/feature";
import { attackModesOf } from "../../../supplements/martial-realism/attack-modes";
import { TURN } from "../bonus-actions";
import { keyInRoutine, roomFor, routinesIn } from "../routine";
import { type ClassicSheet, classicSheetOf } from "../sheet";
import { ATTACKS_LEFT, followRoutine } from "./multiattack";

function isOpener({ routine = "", weapons }: ClassicSheet, feature: Feature): boolean {
  const { name, activity } = feature;
  if (activity?.steps[0]?.kind !== "save" || isLimited(feature)) return false;
  if (activity.aim !== "foe" && activity.aim !== "aura") return false;
  const [routines, attacks] = [routinesIn(routine), weapons.map((weapon) => keyInRoutine(weapon.name))];
  const room = roomFor(routines, [keyInRoutine(name)], attacks);
  return room > 0 && room === roomFor(routines, [], attacks);
}

/** It is offered only while it could work on a foe, and would catch no friend. */
function offerOpener(play: Play, { state, intent, actor }: Situation, feature: Feature): boolean {
  const aimed = {
    ...intent,
    action: `feature:${feature.name}`,
    choices: {},
    switches: {},
    adHoc: 0,
    edge: undefined,
  };
  const plan = tryProposing(state, aimed);
  if (!plan || plan.objection) return false;
  const caught = plan.parts?.filter(({ included }) => included).map(({ target }) => target) ?? [plan.target];
  const open = caught.filter((each) => !isOut(each) && !isImmuneTo({ feature, user: actor }, each));
  if (open.length === 0 || !caught.every((each) => areFoes(actor, each))) return false;
  const yes = `${feature.name} on ${open.length > 1 ? counted(open.length, "foe") : open[0]?.name}`;
  const prompt = `${actor.name} may open with ${feature.name}, and still make all its attacks.`;
  if (!play.confirm(prompt, { yes, no: "Only attack", likely: true, token: actor.id })) return false;
  plan.resolve(play);
  followRoutine(play, combatantOf(play.state, actor.id), feature.name, true);
  return true;
}

/** A tail that is no part of the multiattack is used alone. */
function goesWith({ state, actor }: Situation, { choices }: Plan, opener: Feature): boolean {
  const sheet = classicSheetOf(actor);
  const picked = choices?.find(({ id }) => id === "weapon")?.value;
  const { name = "" } = attackModesOf(state, sheet).find(({ id }) => id === picked)?.weapon ?? {};
  return roomFor(routinesIn(sheet.routine ?? ""), [keyInRoutine(opener.name)], [keyInRoutine(name)]) > 0;
}

function asItNowStands({ state }: Play, { intent, target, unwatched }: Situation): Situation {
  return situationFor(state, intent, combatantOf(state, target.id), unwatched);
}

export function withOpeners(attack: Action): Action {
  return {
    ...attack,
    plan(situation) {
      const { state, actor } = situation;
      const [plan, sheet] = [attack.plan(situation), classicSheetOf(actor)];
      const isOpening = sheet.routine && isOn(state, TURN) && !conditionOn(actor, ATTACKS_LEFT);
      if (!isOpening || !isActing(state, actor)) return plan;
      const opener = actor.character.features.find((feature) => isOpener(sheet, feature));
      if (!opener || !goesWith(situation, plan, opener)) return plan;
      return {
        ...plan,
        resolve(play) {
          const hasOpened = !play.hypothetical && offerOpener(play, situation, opener);
          (hasOpened ? attack.plan(asItNowStands(play, situation)) : plan).resolve(play);
        },
      };
    },
  };
}
