import { counted } from "../../../basics/words";
import { logCheck, makeCheck, planCheck } from "../../../engine/combat/checks";
import { type CheckToRoll, rollChecks } from "../../../engine/combat/rolled-check";
import { type Action, type Choice, choice } from "../../../engine/core/action";
import { type Combatant, combatantOf } from "../../../engine/core/combatant";
import { baseModifier, buildCheck } from "../../../engine/core/modifiers";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import type { State } from "../../../engine/core/state";
import { tell } from "../../../engine/core/tell";
import { D20, dice } from "../../../engine/dice/dice";
import { wasUpWhenStruck } from "../../../engine/fight/effects";
import { featureModifiers } from "../../../engine/passives/modifiers";
import { reachObjection } from "../../../supplements/martial-realism/attack";
import { ARMS_LENGTH } from "../../../supplements/martial-realism/attack-modes";
import { withBadge } from "../../../supplements/martial-realism/conditions";
import { die, knocksOut } from "../../../supplements/martial-realism/harm";
import { heal, mend } from "../../../supplements/martial-realism/healing";
import type { MartialAttack, MartialRule, Wound } from "../../../supplements/martial-realism/rule";
import { hpOf, type SheetOwner } from "../../../supplements/martial-realism/sheet";
import { classicSheetOf, editClassicSheet, ownSheet } from "../sheet";
import { HEALTH } from "../terms";

const ENOUGH = 3;
const DIFFICULTY = 10;

const FRESH = { saved: 0, failed: 0 };
const STABLE = { saved: ENOUGH, failed: 0 };

const isHero = ({ character }: SheetOwner) => character.role === "party";

function isDying(one: Combatant): boolean {
  return one.status.posture === "down" && isHero(one) && classicSheetOf(one).deathSaves.saved < ENOUGH;
}

function record(play: Play, one: Combatant, tally: typeof FRESH): void {
  editClassicSheet(play, one, (sheet) => {
    sheet.deathSaves = { saved: tally.saved, failed: Math.min(ENOUGH, tally.failed) };
  });
}

const describeTally = ({ saved, failed }: typeof FRESH) =>
  `${saved} saved, ${Math.min(ENOUGH, failed)} failed`;

function stabilise(play: Play, one: Combatant, account?: string): void {
  record(play, one, STABLE);
  tell(play, one, "is stable", account);
}

/** It has no ability, but whatever bears on every save bears on it. */
function deathSaveOf(state: State, roller: Combatant): CheckToRoll {
  const circumstance = { state, self: roller, tags: ["death"] };
  const own = featureModifiers(circumstance, "death-save");
  const general = featureModifiers(circumstance, "save").filter(
    ({ label }) => !own.some((each) => each.label === label),
  );
  const { against, judge } = state.game.checks;
  const defense = [baseModifier(against, DIFFICULTY)];
  const check = buildCheck(undefined, { dice: D20, modifiers: [...own, ...general], against, defense });
  return { roller, check, judge, purpose: `death save, against ${DIFFICULTY}`, isExact: true };
}

function rollDeathSave(play: Play, before: Combatant): void {
  if (!isDying(before)) return;
  const one = combatantOf(play.state, before.id);
  if (!isDying(one)) return;
  const [roll] = rollChecks(play, "Death save", [deathSaveOf(play.state, one)]);
  if (!roll) return;
  const { natural, total } = roll;
  if (natural === D20.sides) {
    tell(play, one, "rolls a 20 on a death save");
    heal(play, one, 1, "mundane");
    return;
  }
  const { saved, failed } = classicSheetOf(one).deathSaves;
  const made = natural > 1 && roll.degree() >= 0;
  const tally = made ? { saved: saved + 1, failed } : { saved, failed: failed + (natural === 1 ? 2 : 1) };
  record(play, one, tally);
  tell(
    play,
    one,
    `${made ? "passes" : "fails"} a death save`,
    `${natural === 1 ? "a natural 1" : `${total} against ${DIFFICULTY}`}, so ${describeTally(tally)}`,
  );
  if (tally.failed >= ENOUGH) die(play, one);
  if (tally.saved >= ENOUGH) stabilise(play, one);
}

function kills(play: Play, { victim, harm, amount, hpLeft }: Wound): boolean {
  const { hp, maxHp } = victim.status;
  if (hpLeft > 0) return false;
  if (!isHero(victim) || amount - hp >= maxHp) return true;
  if (hp > 0 || wasUpWhenStruck(play.state, victim)) return false;
  const { saved, failed } = isDying(victim) ? classicSheetOf(victim).deathSaves : FRESH;
  const tally = { saved, failed: failed + (harm.criticals ? 2 : 1) };
  record(play, victim, tally);
  tell(play, victim, `fails ${harm.criticals ? "two death saves" : "a death save"}`, describeTally(tally));
  return tally.failed >= ENOUGH;
}

function wakeTheStable(play: Play): void {
  for (const character of [...play.state.characters.values()]) {
    const sheet = classicSheetOf({ character });
    if (hpOf(sheet) > 0 || sheet.dead || sheet.deathSaves.saved < ENOUGH) continue;
    const { name, side } = character;
    const hours =
      (sheet.deathSaves.hours ?? play.roll(dice(1, 4), `${name}: hours to come round`, side).total) - 1;
    editClassicSheet(play, { character }, ({ deathSaves }) => {
      deathSaves.hours = hours || undefined;
    });
    if (hours === 0) mend(play, { character }, 1, "mundane");
    play.log({
      text: `${name} ${hours > 0 ? `will come round in ${counted(hours, "hour")}` : "comes round with 1 HP"}.`,
    });
  }
}

const KNOCK_OUT = "knock-out";

const isKnockOutBlow = ({ harm: { tags = [] } }: Wound) => tags.includes(KNOCK_OUT) && tags.includes("melee");

/** The card has this only once the GM has asked for it. */
function knockOutChoice({ intent, missile }: MartialAttack): Choice[] {
  if (missile || intent.choices[KNOCK_OUT] === undefined) return [];
  const options = [
    { value: "no", label: "Kill" },
    { value: "yes", label: "Knock out" },
  ];
  return [choice(intent, { id: KNOCK_OUT, label: "At 0 HP", options })];
}

const firstAid: Action = {
  id: "stabilise",
  title: "Stabilise",
  summary: `Medicine against ${DIFFICULTY}, to stop someone beside you from dying.`,
  icon: "bandage-roll",
  key: "w",
  serves: "rescue",
  cost: 1,
  target: "ally",
  suits: (state, { token, side }) =>
    side === "party" &&
    [...state.tokens.values()].some(
      ({ id, encounter }) => encounter === token.encounter && isDying(combatantOf(state, id)),
    ),
  plan(situation) {
    const { state, intent, actor, target } = situation;
    const planned = planCheck(
      state,
      { roller: actor, stat: "medicine", kind: "check", difficulty: DIFFICULTY },
      intent,
    );
    return {
      check: planned.check,
      objection: isDying(target) ? reachObjection(situation, ARMS_LENGTH) : `${target.name} is not dying.`,
      resolve(play) {
        const result = makeCheck(play, planned);
        const helps = result.degree >= 0;
        logCheck(play, result, words`${helps ? "stabilises" : "fails to stabilise"} ${target}`, {
          namesStat: false,
        });
        if (helps && isDying(target)) record(play, target, STABLE);
      },
    };
  },
};

export const deathSaves: MartialRule = {
  id: "death-saves",
  title: "Death saves",
  group: HEALTH,
  yieldsTo: ["deathblow"],
  explanation:
    "At 0 HP a monster dies, and a hero rolls d20 each turn: three of 10 or more are stable, and three below are dead.",
  rulings: [
    "A 1 counts twice, and a 20 wakes the hero at 1 HP.",
    "Damage at 0 HP is a failure, or two if it is critical. Damage left over that equals the hero’s max HP kills at once.",
    "Any healing wakes the hero, and healing that comes as the turn starts spares the roll. Medicine against 10, as an action, makes the hero stable.",
    "The stable regain 1 HP after 1d4 hours. Each short rest is one hour.",
    "A melee attack can be made to knock out: whoever it drops to 0 HP is unconscious and stable.",
  ],
  actions: [firstAid],
  paper: (_state, _sheet, owner) => ({
    hpNotes: isHero(owner) ? ["At 0 HP roll d20 each turn. Saved\u00a0○○○ Failed\u00a0○○○"] : [],
  }),
  status(status, owner) {
    if (status.posture !== "down" || !isHero(owner)) return status;
    const tally = classicSheetOf(owner).deathSaves;
    return tally.saved >= ENOUGH
      ? withBadge(status, { icon: "bandage-roll", label: "Stable" })
      : withBadge(status, { icon: "heart-beats", label: `Dying: ${describeTally(tally)}` });
  },
  attackVariants: () => [
    {
      title: "Knock out",
      icon: "knockout",
      note: "A melee attack that leaves its victim stable at 0 HP",
      choices: { [KNOCK_OUT]: "yes" },
    },
  ],
  attackChoices: knockOutChoice,
  spares: (wound) => knocksOut(wound) && isKnockOutBlow(wound),
  kills,
  afterWound(play, wound) {
    if (knocksOut(wound)) record(play, wound.victim, isKnockOutBlow(wound) ? STABLE : FRESH);
  },
  afterHealing(sheet) {
    if (hpOf(sheet) > 0) Object.assign(ownSheet(sheet).deathSaves, FRESH);
    return undefined;
  },
  afterHour: wakeTheStable,
  afterTurnStart: rollDeathSave,
  perils(_, one) {
    const canWait = classicSheetOf(one).deathSaves.failed < ENOUGH - 1;
    return isDying(one) ? [{ label: "dying", canWait, stop: (play) => stabilise(play, one) }] : [];
  },
};
