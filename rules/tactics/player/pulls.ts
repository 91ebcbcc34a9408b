import { FEET_PER_CELL } from "../../geometry";
import { takes } from "./spending";
import { stepAt } from "./spots";
import { type Candidate, CLOSING } from "./step";
import type { TurnContext } from "./turn-context";

/** One who does best hand to hand draws its foes in, as a roper does. That waits for its blows, which may catch more of them. */
export function pulls(context: TurnContext): Candidate[] {
  const { actor, kind } = context;
  return kind.repertoire().pulls.flatMap((way) => {
    const { aim, size = 0 } = way.action.feature?.activity ?? {};
    if (aim !== "aura" || !context.allows(way, 0) || context.prefersRange()) return [];
    const drawsAnyone = context.foes().some((foe) => {
      const feet = context.feetTo(foe);
      return feet > FEET_PER_CELL && feet <= size && takes(context, way, foe);
    });
    const step = drawsAnyone && stepAt(context, way, actor.token.at);
    return step ? { ...step, score: CLOSING } : [];
  });
}
