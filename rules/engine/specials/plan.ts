import type { Special } from "../../records/special";
import { isArea } from "../../records/special";
import type { Plan, PlanPart, Situation } from "../core/action";
import type { Combatant } from "../core/combatant";
import { words } from "../core/phrase";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { parseFormula } from "../dice/formula";
import { pushNotes } from "../fight/falling";
import { type Aim, aimOf } from "./aim";
import { describeOutcomes } from "./describe";
import { happensAt, OutcomeGiver, pushOf, type Result, type Use } from "./outcomes";
import { rollTests, saveAgainst, splitAttack, type Trying, testOf, trialFor } from "./rolls";
import { recordTry, wasTriedOn } from "./uses";
import { layZone, staysOnGround } from "./zones";

/** One victim's share of a use: its roll, or the game's own attack on it. */
interface Share extends Trying {
  attack?: Plan;
}

function whyUnreadable({ outcomes }: Special): string | undefined {
  const written = outcomes.flatMap((each) => ("dice" in each ? [each.dice] : []));
  const unreadable = written.find((dice) => !parseFormula(dice));
  return unreadable && `“${unreadable}” is not a number, or dice like 2d6+1.`;
}

function announce(play: Play, { special, user }: Use, victims: Combatant[]): void {
  const [only] = victims;
  const target = only && !isArea(special) && only.id !== user.id ? only : undefined;
  const verb = { spell: "casts", item: "uses", ability: "uses", stunt: "tries", hazard: "faces" }[
    special.kind
  ];
  const onWhom = target ? words` on ${target}` : "";
  const headline = words`${user} ${verb} ${special.name}${onWhom}`;
  const text = special.note ? words`${headline}. ${special.note}` : words`${headline}.`;
  play.log({ text, headline });
}

function shareOf(situation: Situation, use: Use, victim: Combatant): Share {
  const { state, intent } = situation;
  const { special, user } = use;
  if (testOf(special) !== "attack")
    return { victim, trial: trialFor(state, intent, special, { user, victim }) };
  const { attack, rest } = splitAttack(state, special);
  const riders = rest.filter((each) => !staysOnGround(special, each));
  const followThrough = (play: Play, degree: number) =>
    new OutcomeGiver(play, use).giveAll(riders, [{ victim, degree }]);
  return {
    victim,
    attack: state.game.outcomes.planAttack({ ...situation, target: victim }, { ...attack, followThrough }),
  };
}

/** Says whom its pushes would send over an edge. */
function fallNotes(state: State, { special, user, origin }: Use, shares: Share[]): string[] {
  const notes = special.outcomes.flatMap((outcome) => {
    if (outcome.kind !== "push") return [];
    const pushed = outcome.on === "user" ? [user] : shares.map(({ victim }) => victim);
    return pushed.flatMap((victim) => {
      const { push, cells } = pushOf(state, origin, victim, outcome.feet);
      return pushNotes(state, victim, push, cells);
    });
  });
  return [...new Set(notes)];
}

function carryOut(play: Play, use: Use, aim: Aim, shares: Share[]): void {
  const { special } = use;
  const victims = shares.map(({ victim }) => victim);
  const isAttack = testOf(special) === "attack";
  if (!isAttack || isArea(special)) announce(play, use, victims);

  let results: Result[] = [];
  if (isAttack) {
    for (const { attack } of shares) attack?.resolve(play);
  } else {
    results = rollTests(play, special, shares);
    const outcomes = special.outcomes.filter((each) => !staysOnGround(special, each));
    new OutcomeGiver(play, use).giveAll(outcomes, results);
  }

  play.aside(() => {
    for (const victim of victims) recordTry(play, victim, special);
    // Only the user's own check can keep a zone from forming.
    const degree = special.test === "check" ? (results[0]?.degree ?? 0) : 0;
    for (const outcome of special.outcomes) {
      if (staysOnGround(special, outcome) && happensAt(outcome, degree))
        layZone(play, use, outcome, aim.cells, victims);
    }
  });
}

/** The one resolver: of spells, potions, breaths, stunts and hazards, on one creature or on many. */
export function planSpecial(situation: Situation, special: Special): Plan {
  const { state, intent, actor, target } = situation;
  const aim = aimOf(situation, special);
  const use: Use = { special, user: actor, origin: aim.origin, save: saveAgainst(state, special, actor) };
  const shares = aim.caught.map((victim) => shareOf(situation, use, victim));
  const included = shares.filter(({ victim }) => !intent.spared?.includes(victim.id));
  const tried = wasTriedOn(target, special)
    ? `${target.name} has had ${special.name} since the last fight.`
    : undefined;

  const falls = fallNotes(state, use, included);
  const plan: Plan = {
    notes: [...describeOutcomes(state, special), ...falls, ...(special.note ? [special.note] : [])],
    objection: whyUnreadable(special) ?? aim.objection ?? tried,
    isSave: testOf(special) === "save",
    resolve: (play) => carryOut(play, use, aim, included),
  };
  const harmful = special.outcomes.some(
    ({ kind, on, when }) => (kind === "damage" || kind === "push") && on === "target" && when !== "fumble",
  );
  const [only] = shares;
  if (only && shares.length === 1 && !isArea(special)) {
    const { attack, trial } = only;
    if (!attack) return { ...plan, check: trial?.check, harmful };
    const notes = [
      ...(attack.notes ?? []),
      ...describeOutcomes(state, { outcomes: splitAttack(state, special).rest }),
      ...falls,
    ];
    return { ...attack, notes, objection: plan.objection ?? attack.objection, resolve: plan.resolve };
  }

  const parts = shares.map(
    (share): PlanPart => ({
      target: share.victim,
      included: included.includes(share),
      check: (share.attack ?? share.trial)?.check,
      harmful,
      resolve: (play) => carryOut(play, use, aim, [share]),
    }),
  );
  return { ...plan, parts, area: isArea(special) ? aim.cells : undefined };
}
