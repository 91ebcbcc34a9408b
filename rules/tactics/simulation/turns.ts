/** Plays whatever is due in a fight, under any turn order. */
import { combatantOf } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { seatsOf } from "../../engine/fight/seating";
import type { Side } from "../../geometry";
import type { Fight } from "../../records/fight";
import { applyChanges } from "../../records/tables";
import type { Skill } from "../../records/temperament";
import type { Wits } from "../appraisal/wits";
import { nextStep, type TurnSoFar } from "../player/next-step";
import { Outlook } from "../player/outlook";
import { commandsOf, keyOf } from "../player/step";
import type { Simulation } from "./simulation";

export interface Skills {
  party: Skill;
  foes: Skill;
}

export const STEADY: Skills = { party: "steady", foes: "steady" };

const skillOf = (skills: Skills, side: Side) => (side === "party" ? skills.party : skills.foes);

function playTurn(simulation: Simulation, wits: Wits, skills: Skills, actor: string): void {
  const { side, token } = combatantOf(simulation.state, actor);
  const turn: TurnSoFar = { steps: [], refused: [] };
  const isActing = () => simulation.state.fights.get(token.encounter)?.acting.includes(actor);
  while (isActing()) {
    const step = nextStep(wits, simulation.state, actor, skillOf(skills, side), turn);
    if (!step) break;
    if (commandsOf(step).every((command) => simulation.run(command))) turn.steps.push(step);
    else turn.refused.push(keyOf(step));
  }
  if (isActing()) simulation.run({ type: "nextTurn", token: actor });
}

/** What it would do if it could act now; or else an attack on the nearest, in case it gets there. */
function declarationOf(wits: Wits, state: State, fight: Fight, token: string, skill: Skill) {
  const after: Fight = { ...fight, stage: "act", declarations: [] };
  const free = applyChanges(state, [{ table: "fights", id: fight.id, after }]);
  const step = nextStep(wits, free, token, skill, { steps: [], refused: [] });
  const outlook = new Outlook(wits, free, token, skill);
  const [nearest] = outlook.sought();
  const offer = outlook.offers().find(({ action }) => action.id === step?.intent?.action);
  if (step?.intent && offer?.cost) {
    const { action, target, choices, area } = step.intent;
    return { token, action, target, card: { choices, area } };
  }
  return nearest && { token, action: state.game.attackAction, target: nearest.id };
}

/** One turn, or one of the things that come between turns. `luck` is any whole number, for what the table decides. */
export function playOn(simulation: Simulation, wits: Wits, skills: Skills, fight: Fight, luck: number): void {
  const [actor] = fight.acting;
  if (fight.stage === "open") {
    const seats = seatsOf(simulation.state);
    simulation.run({ type: "speakFirst", seat: seats[luck % seats.length]?.id ?? "" });
  } else if (fight.stage === "declare") {
    for (const token of fight.acting.filter((id) => !fight.declarations.some((each) => each.token === id))) {
      const declaration = declarationOf(wits, simulation.state, fight, token, skills.party);
      if (declaration) simulation.run({ type: "declare", ...declaration });
    }
    simulation.run({ type: "lockDeclarations" });
  } else if (actor) {
    playTurn(simulation, wits, skills, actor);
  } else {
    simulation.run({ type: "nextTurn" });
  }
}
