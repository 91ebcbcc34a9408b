import { dequal } from "dequal";
import { declaredIntent, describeDeclaration } from "../../engine/actions/declarations";
import { actionOf, actionsLeft, findAction } from "../../engine/actions/offers";
import type { Intent } from "../../engine/core/action";
import { type Combatant, combatantOf, findCombatant, isOut } from "../../engine/core/combatant";
import { textOf, words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import type { Rule } from "../../engine/core/rule";
import type { State } from "../../engine/core/state";
import { dice } from "../../engine/dice/dice";
import { amendFight, fightOf } from "../../engine/fight/fight";
import type { Side } from "../../geometry";
import type { Declaration, Fight } from "../../records/fight";
import { campaignOf, rowOf } from "../../records/lookup";

/** The GM rolls once for everyone who is not a player's. */
const teamOf = ({ side }: Combatant): Side => (side === "party" ? "party" : "foes");

/** The party's rank and the GM's. */
function rollForSides(play: Play): [number, number] {
  const requests = (["party", "foes"] as const).map((side) => ({
    dice: dice(1, 6),
    prompt: `The ${side}: initiative`,
    side,
  }));
  for (;;) {
    const rolls = play.rollTogether("Initiative", requests);
    const [party = 0, foes = 0] = rolls.map(({ total }) => total);
    if (party !== foes) {
      play.log({ text: `The ${party > foes ? "party goes" : "foes go"} first.`, rolls });
      return party > foes ? [2, 1] : [1, 2];
    }
    play.log({ text: "The sides tie, and roll again.", rolls });
  }
}

function ranksIn(play: Play, fight: Fight): [number, number] {
  const [known] = fight.places;
  if (!known) return rollForSides(play);
  const other = 3 - known.rank;
  return known.label === "Party" ? [known.rank, other] : [other, known.rank];
}

function hasBecomeImpossible(state: State, declaration: Declaration): boolean {
  const { target } = declaration;
  if (!findAction(state, declaredIntent(declaration))) return true;
  if (!target) return false;
  const aimedAt = findCombatant(state, target);
  return !aimedAt || aimedAt.status.posture === "dead" || aimedAt.token.presence === "staged";
}

/** Whether the card has been changed in what the player chose. Modifiers stay the GM's to judge. */
function departsFrom(declaration: Declaration, { choices, area, stunt }: Intent): boolean {
  const declared = declaredIntent(declaration);
  const isChanged = Object.entries(declared.choices).some(([id, value]) => choices[id] !== value);
  return (
    isChanged ||
    !dequal(declared.stunt, stunt) ||
    (declared.area !== undefined && !dequal(declared.area, area))
  );
}

function release(play: Play, encounter: string, token: string): void {
  const { declarations, lockedIn } = rowOf(play.state, "fights", encounter);
  amendFight(play, encounter, {
    declarations: declarations.filter((each) => each.token !== token),
    ...(lockedIn && { lockedIn: lockedIn.filter((id) => id !== token) }),
  });
}

function loseImpossibleDeclarations(play: Play): void {
  const fight = play.state.fights.get(campaignOf(play.state).encounter);
  if (fight?.stage !== "act") return;
  const lost = fight.declarations.filter((each) => hasBecomeImpossible(play.state, each));
  for (const { token } of lost) {
    release(play, fight.id, token);
    const actor = combatantOf(play.state, token);
    if (isOut(actor) || actionsLeft(actor) === 0) continue;
    play.update("tokens", token, ({ spent }) => {
      spent.actions += 1;
    });
    play.log({
      text: words`${actor}’s declared action has become impossible, and is lost.`,
    });
  }
}

export const sideBasedTurns: Rule = {
  id: "side-based-turns",
  title: "Side by side",
  group: "Turn order",
  explanation: "Each side rolls a d6 each round, and the players all declare before any of them resolves.",
  rulings: [
    "The higher roll goes first; ties are rolled again.",
    "On the players’ turn everyone declares an action, with its target and its choices. Once locked, they are resolved in any order and cannot be changed.",
    "A declared action that has become impossible is lost. Movement and free actions need no declaration.",
  ],
  ours: "With several actions in a turn, the declaration binds only until the declared one is taken. Whoever arrives after the lock acts without one.",
  turnOrder: {
    eachRound: true,
    declares: true,
    place(play, newcomers, fight) {
      const [party, foes] = ranksIn(play, fight);
      return newcomers.map((each) =>
        teamOf(each) === "party"
          ? { token: each.id, rank: party, label: "Party" }
          : { token: each.id, rank: foes, label: "Foes" },
      );
    },
  },

  objection(state, intent, cost) {
    const actor = combatantOf(state, intent.actor);
    const fight = fightOf(state, actor);
    if (!fight || actor.side !== "party" || cost === 0 || actionOf(state, intent).reaction) return undefined;
    if (fight.stage === "declare") return "Lock the declarations before resolving any.";
    const declared = fight.declarations.find(({ token }) => token === actor.id);
    if (!declared)
      return fight.lockedIn?.includes(actor.id) ? `${actor.name} declared no action.` : undefined;
    const asDeclared =
      declared.action === intent.action && (!declared.target || declared.target === intent.target);
    if (!asDeclared) return `${actor.name} declared “${textOf(describeDeclaration(state, declared))}”.`;
    return departsFrom(declared, intent)
      ? `${actor.name}’s choices were locked in with the declaration.`
      : undefined;
  },

  afterAction(play, intent, cost) {
    const fight = fightOf(play.state, combatantOf(play.state, intent.actor));
    if (!fight) return;
    const isTaken = ({ token, action }: Declaration) => token === intent.actor && action === intent.action;
    if (cost > 0) release(play, fight.id, intent.actor);
    else if (fight.declarations.some(isTaken))
      amendFight(play, fight.id, { declarations: fight.declarations.filter((each) => !isTaken(each)) });
  },

  afterCommand: loseImpossibleDeclarations,
};
