import type { Status } from "../../engine/core/game";
import type { State } from "../../engine/core/state";
import { conditionOn } from "../../engine/fight/conditions";
import { withFeatures } from "../../engine/passives/status";
import type { Character } from "../../records/character";
import { isDropped } from "../gear/weapons-in-hand";
import { type AttackMode, attackModesOf, isMakeshift } from "./attack-modes";
import { baseOf } from "./base";
import { PRONE } from "./conditions";
import { martialRules } from "./rule";
import { hpOf, maxHpOf, type SheetOwner, sheetOf } from "./sheet";

function postureOf(owner: SheetOwner): Status["posture"] {
  const sheet = sheetOf(owner);
  if (sheet.dead) return "dead";
  if (hpOf(sheet) === 0) return "down";
  return conditionOn(owner, PRONE.id) ? "prone" : "standing";
}

export function workOutStatus(state: State, character: Character): Status {
  const owner = { character };
  const sheet = sheetOf(owner);
  const isAtHand = ({ weapon }: AttackMode) => !weapon || !isDropped(character, weapon);
  const mode = attackModesOf(state, sheet).filter((each) => !isMakeshift(each) && isAtHand(each));
  const plain: Status = {
    hp: hpOf(sheet),
    maxHp: maxHpOf(sheet),
    floor: 0,
    posture: postureOf(owner),
    reach: Math.max(...mode.map(({ reach }) => reach)),
    range: Math.max(0, ...mode.map(({ bands }) => bands.at(-1) ?? 0)),
    speed: sheet.speed,
    actions: 1,
    agility: baseOf(state).stat(sheet, "agility").value,
    prevented: {},
    badges: [],
  };
  const byRules = martialRules(state, "status").reduce(
    (status, rule) => rule.status(status, owner, state),
    plain,
  );
  return withFeatures(state, character, byRules);
}
