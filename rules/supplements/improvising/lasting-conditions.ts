import { intentSchema } from "../../engine/core/action";
import { changesTo, SURPRISED } from "../../engine/core/changes";
import { type Combatant, combatantOf } from "../../engine/core/combatant";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import type { Rule } from "../../engine/core/rule";
import { parseFormula } from "../../engine/dice/formula";
import { addCondition, removeCondition } from "../../engine/fight/conditions";
import { fixedDifficulty, logVerdict, rollTrials, statAmong, trialOf } from "../../engine/specials/checks";
import type { Condition } from "../../records/condition";

const ID = "lasting-conditions";

function end(play: Play, bearer: Combatant, ended: Condition): void {
  removeCondition(play, bearer, ({ id, variant }) => id === ended.id && variant === ended.variant);
}

function takeDamage(play: Play, victim: Combatant, { label, changes }: Condition): void {
  const formula = parseFormula(changes?.damage ?? "");
  if (!formula) return;
  const amount = play.rollFormula(formula, `${victim.name}: damage from ${label.toLowerCase()}`, victim.side);
  play.log({ text: words`${victim}: ${label.toLowerCase()}.` });
  if (amount > 0)
    play.state.game.outcomes.harm(
      play,
      { victim },
      { amount, type: changes?.damageType ?? "", criticals: 0 },
    );
}

function trySave(play: Play, roller: Combatant, condition: Condition): void {
  const { state } = play;
  const { save, label } = condition;
  if (!save) return;
  const trial = trialOf(state, intentSchema.parse({ actor: roller.id, action: ID }), {
    roller,
    stat: statAmong(state.game.checks.saves, save.stat),
    kind: "save",
    difficulty: fixedDifficulty(state, save.difficulty),
  });
  for (const verdict of rollTrials(play, label, [trial])) {
    const isFree = verdict.degree >= 0;
    logVerdict(play, verdict, `is ${isFree ? "no longer" : "still"} ${label.toLowerCase()}`);
    if (isFree) end(play, roller, condition);
  }
}

function runOut(play: Play, bearer: Combatant, condition: Condition): void {
  end(play, bearer, condition);
  if (condition.icon) play.log({ text: words`${bearer} is no longer ${condition.label.toLowerCase()}.` });
}

export const lastingConditions: Rule = {
  id: ID,
  title: "The GM’s conditions",
  group: "Improvising",
  core: true,
  explanation: "The GM can name any condition, give it a few modifiers, and say when it ends.",
  rulings: [
    "It may change rolls to hit, all actions, defense or speed, do damage as each of its bearer’s turns ends, or cost every turn.",
    "One that lasts some rounds lasts that many of its bearer’s turns, not counting a turn that is under way.",
    "One that ends on a save gives that save as each of its bearer’s turns ends. Both kinds end with the fight at the latest.",
    "Whoever is surprised loses their first turn.",
  ],
  ours: "All of it, and the numbers of the stock conditions.",
  marks: [
    {
      condition: {
        id: SURPRISED,
        label: "Surprised",
        icon: "surprised",
        expires: "fight-end",
        losesTurn: true,
      },
    },
  ],
  actionModifiers: ({ character }) => changesTo(character, "actions"),
  attackModifiers: ({ actor }) => changesTo(actor.character, "toHit"),
  defenseModifiers: ({ target }) => changesTo(target.character, "defense"),
  perils: (_, bearer) =>
    bearer.character.conditions
      .filter(({ changes }) => changes?.damage)
      .map((condition) => ({
        label: condition.label.toLowerCase(),
        stop: (play) => end(play, bearer, condition),
      })),

  onTurnStart(play, bearer) {
    for (const condition of bearer.character.conditions) {
      if (condition.rounds) addCondition(play, bearer, { ...condition, rounds: condition.rounds - 1 });
    }
  },

  onTurnEnd(play, { id, character }) {
    const hurting = new Set<string>();
    for (const condition of character.conditions) {
      const { changes, save, rounds, label } = condition;
      const isAlive = () => combatantOf(play.state, id).status.posture !== "dead";
      if (changes?.damage && !hurting.has(label) && isAlive())
        takeDamage(play, combatantOf(play.state, id), condition);
      if (changes?.damage) hurting.add(label);
      if (save && isAlive()) trySave(play, combatantOf(play.state, id), condition);
      if (rounds === 0) runOut(play, combatantOf(play.state, id), condition);
    }
  },
};
