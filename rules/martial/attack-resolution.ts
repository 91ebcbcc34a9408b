import { followMiss, motionOf } from "../engine/actions/attack";
import { type Check, totalOf } from "../engine/actions/modifiers";
import type { Combatant } from "../engine/fight/combatant";
import { inflict } from "../engine/fight/effects";
import { signed } from "../engine/play/dice";
import type { LogEvent } from "../engine/play/log";
import type { Play } from "../engine/play/play";
import { rollFor, TWO_DICE } from "./checks";
import { type Damage, rollDamage } from "./damage";
import { defenseOf } from "./defense";
import type { Harm } from "./harm";
import { type MartialAttack, martialRules, type SureHit } from "./rule";
import { sheetOf } from "./sheet";

type Verdict = "fumble" | "miss" | "hit" | "critical";

export function damageOf(attack: MartialAttack, critical = false): Damage {
  const plain: Damage = { ...attack.means.damage, critical };
  return martialRules(attack.state).reduce((damage, rule) => rule.damage?.(damage, attack) ?? damage, plain);
}

function judge(natural: number, bonus: number, difficulty: number): Verdict {
  if (natural === 12) return "critical";
  if (natural === 2) return "fumble";
  return natural + bonus >= difficulty ? "hit" : "miss";
}

function announce(play: Play, attack: MartialAttack, result: LogEvent["result"], account: string): void {
  const { actor, target, means } = attack;
  const verb = { critical: "critically hits", hit: "hits", miss: "misses" }[result ?? "miss"];
  const headline = `${actor.name} ${verb} ${target.name}`;
  play.log({
    text: `${headline} with ${means.phrase}: ${account}.`,
    headline,
    tokens: [actor.id, target.id],
    result,
    motion: play.hypothetical ? undefined : motionOf(attack, result !== "miss"),
  });
}

function deal(play: Play, { actor, means }: MartialAttack, victim: Combatant, blow: Harm): void {
  const harm = { type: means.damageTypes[0], ...blow };
  inflict(play, actor, {
    target: victim.id,
    harm,
    label: harm.finishing ? "a deathblow" : `${harm.amount} damage`,
  });
}

function strike(play: Play, attack: MartialAttack, { critical, finishing }: Omit<SureHit, "note">): void {
  const rules = martialRules(attack.state);
  const rolled = () => {
    const damage = rules.reduce(
      (each, rule) => rule.onHit?.(play, each, attack) ?? each,
      damageOf(attack, critical),
    );
    return rollDamage(play, attack.actor, damage);
  };
  const blow: Harm = finishing ? { amount: 0, finishing } : { ...rolled(), critical };
  for (const rule of rules) Object.assign(blow, rule.describeHarm?.(attack));
  deal(play, attack, attack.target, blow);
}

function strayStrikes(play: Play, { actor }: MartialAttack, victim: Combatant): boolean {
  const defense = totalOf(defenseOf(play.state, sheetOf(victim)));
  const { total } = play.roll(
    TWO_DICE,
    `${actor.name}: stray shot at ${victim.name}, against ${defense}`,
    actor.side,
  );
  const strikes = total >= defense;
  play.log({
    text: `The shot ${strikes ? "finds" : "passes"} ${victim.name}: ${total} against Defense ${defense}.`,
    tokens: [victim.id],
  });
  return strikes;
}

function flyOn(play: Play, attack: MartialAttack, fumbled: boolean): void {
  if (!attack.missile) return;
  followMiss(play, {
    attack,
    missile: attack.missile,
    fumbled,
    strikes: (victim) => strayStrikes(play, attack, victim),
    wound: (victim) => deal(play, attack, victim, rollDamage(play, attack.actor, attack.means.damage)),
  });
}

function finish(play: Play, attack: MartialAttack, hit: boolean): void {
  play.aside(() => {
    for (const rule of martialRules(attack.state)) rule.afterAttack?.(play, attack, hit);
  });
}

export function resolveRoll(play: Play, attack: MartialAttack, { bonus, difficulty }: Check): void {
  const purpose = `attack ${signed(bonus)} against Defense ${difficulty}`;
  const { verdict, natural } = rollFor(play, attack.actor, purpose, (rolled) =>
    judge(rolled, bonus, difficulty),
  );
  const hit = verdict === "hit" || verdict === "critical";
  const byDiceAlone = verdict === "critical" || verdict === "fumble";
  const account = byDiceAlone ? `a natural ${natural}` : `${natural + bonus} against Defense ${difficulty}`;
  announce(play, attack, hit ? verdict : "miss", account);
  if (hit) strike(play, attack, { critical: verdict === "critical" });
  else flyOn(play, attack, verdict === "fumble");
  finish(play, attack, hit);
}

export function resolveSureHit(play: Play, attack: MartialAttack, sure: SureHit): void {
  announce(play, attack, sure.critical ? "critical" : "hit", "no roll needed");
  strike(play, attack, sure);
  finish(play, attack, true);
}
