import { followMiss, motionOf } from "../../engine/core/attack";
import type { Combatant } from "../../engine/core/combatant";
import type { Degree } from "../../engine/core/improvising";
import type { LogEvent } from "../../engine/core/log";
import { type Check, reasonsFor, totalOf } from "../../engine/core/modifiers";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import { rangeOf, signed } from "../../engine/dice/dice";
import { inflict } from "../../engine/fight/effects";
import { isHarmless } from "./attack-modes";
import { baseOf } from "./base";
import { rollFor } from "./checks";
import { type Damage, rollDamage } from "./damage";
import type { Harm } from "./harm";
import { type MartialAttack, martialRules, type SureHit } from "./rule";
import { type BodyPart, sheetOf } from "./sheet";

type Verdict = "fumble" | "miss" | "hit" | "critical";

const DEGREES: Record<Verdict, Degree> = { fumble: -2, miss: -1, hit: 0, critical: 1 };

export function damageOf(attack: MartialAttack, critical = false): Damage {
  const rules = martialRules(attack.state);
  const maximised = critical && rules.some((rule) => rule.sureHit?.(attack)?.maximised);
  const plain: Damage = { ...attack.mode.damage, critical, maximised };
  return rules.reduce((damage, rule) => rule.damage?.(damage, attack) ?? damage, plain);
}

export function locationOf(attack: MartialAttack): BodyPart | undefined {
  return martialRules(attack.state)
    .map((rule) => rule.location?.(attack))
    .find(Boolean);
}

export function isAlwaysCritical(attack: MartialAttack): boolean {
  return martialRules(attack.state).some((rule) => rule.makesCritical?.(attack));
}

function judge(natural: number, { dice, bonus, difficulty }: Check): Verdict {
  const { least, most } = rangeOf(dice);
  if (natural === most) return "critical";
  if (natural === least) return "fumble";
  return natural + bonus >= difficulty ? "hit" : "miss";
}

function announce(
  play: Play,
  attack: MartialAttack,
  result: LogEvent["result"],
  account: string,
  check?: Check,
): void {
  const { actor, target, mode } = attack;
  const verb = { critical: "critically hits", hit: "hits", miss: "misses" }[result ?? "miss"];
  const headline = words`${actor} ${verb} ${target}`;
  play.log({
    text: words`${headline} with ${mode.phrase}: ${account}.`,
    reasons: play.unwatched || !check ? undefined : reasonsFor(check),
    headline,
    moment: result === "critical" ? { kind: "critical" } : undefined,
    result,
    motion: play.unwatched ? undefined : motionOf(attack, result !== "miss"),
  });
}

function deal(play: Play, { actor, mode }: MartialAttack, victim: Combatant, blow: Harm): void {
  const harm = { type: mode.damageTypes[0], magical: mode.magical || mode.kind === "spell", ...blow };
  inflict(play, actor, {
    target: victim.id,
    harm,
    label: harm.finishing ? "a deathblow" : `${harm.amount} damage`,
  });
}

function strike(play: Play, attack: MartialAttack, { critical, finishing }: Omit<SureHit, "note">): void {
  if (isHarmless(attack.mode)) return;
  const rules = martialRules(attack.state);
  const rolled = () => {
    const damage = rules.reduce(
      (each, rule) => rule.onHit?.(play, each, attack) ?? each,
      damageOf(attack, critical),
    );
    return rollDamage(play, attack.actor, damage, attack.target);
  };
  const blow: Harm = finishing ? { amount: 0, finishing } : { ...rolled(), critical };
  blow.location = locationOf(attack);
  for (const rule of rules) Object.assign(blow, rule.describeHarm?.(attack));
  deal(play, attack, attack.target, blow);
}

function strayStrikes(play: Play, { actor }: MartialAttack, victim: Combatant): boolean {
  const base = baseOf(play.state);
  const defense = totalOf(base.defense(play.state, sheetOf(victim)));
  const { total } = play.roll(
    base.dice,
    `${actor.name}: stray shot at ${victim.name}, against ${defense}`,
    actor.side,
  );
  const strikes = total >= defense;
  play.log({
    text: words`The shot ${strikes ? "finds" : "passes"} ${victim}: ${total} against ${base.defenseName} ${defense}.`,
    headline: strikes ? undefined : words`The shot passes ${victim}`,
  });
  return strikes;
}

function flyOn(play: Play, attack: MartialAttack, fumbled: boolean): void {
  if (!attack.missile || isHarmless(attack.mode)) return;
  followMiss(play, {
    attack,
    missile: attack.missile,
    fumbled,
    strikes: (victim) => strayStrikes(play, attack, victim),
    wound: (victim) => deal(play, attack, victim, rollDamage(play, attack.actor, attack.mode.damage, victim)),
  });
}

function finish(play: Play, attack: MartialAttack, degree: Degree): void {
  const hit = degree >= 0;
  attack.mode.special?.followThrough(play, degree);
  play.aside(() => {
    for (const rule of martialRules(attack.state)) rule.afterAttack?.(play, attack, hit);
  });
}

export function resolveRoll(play: Play, attack: MartialAttack, check: Check): void {
  const { bonus, against, difficulty } = check;
  const purpose = `attack ${signed(bonus)} against ${against} ${difficulty}`;
  const { verdict, natural } = rollFor(play, attack.actor, { ...check, purpose }, (roll) =>
    judge(roll, check),
  );
  const byDiceAlone = verdict === "critical" || verdict === "fumble";
  const account = byDiceAlone
    ? `a natural ${natural}`
    : `${natural + bonus} against ${against} ${difficulty}`;
  const hit = verdict === "hit" || verdict === "critical";
  const critical = verdict === "critical" || (hit && isAlwaysCritical(attack));
  const plain = hit ? "hit" : "miss";
  announce(play, attack, critical ? "critical" : plain, account, check);
  if (hit) strike(play, attack, { critical });
  else flyOn(play, attack, verdict === "fumble");
  finish(play, attack, DEGREES[critical ? "critical" : verdict]);
}

export function resolveSureHit(play: Play, attack: MartialAttack, sure: SureHit): void {
  announce(play, attack, sure.critical ? "critical" : "hit", "no roll needed");
  strike(play, attack, sure);
  finish(play, attack, DEGREES[sure.critical ? "critical" : "hit"]);
}
