/** A spell is picked by its worth at its own level. Whether a higher slot would pay is asked only then. */
import { SLOT } from "../../engine/features/plan";
import { needsSlot, slotsFor } from "../../engine/features/resources";
import { targetsReached } from "./several-targets";
import { netWorth } from "./spending";
import type { Candidate } from "./step";
import type { TurnContext } from "./turn-context";

/** What each level above its own costs, in turns of its caster's plain attacks. A high slot has better spells to serve. */
const EACH_LEVEL = 0.5;

export function withBestSlot(context: TurnContext, deed: Candidate): Candidate {
  const { state, actor, values } = context;
  const { way, intent, about, score } = deed;
  const feature = way?.action.feature;
  if (!way || !intent || !feature || !needsSlot(feature) || deed.isForFriend) return deed;
  const foe = context.foes().find(({ id }) => id === about) ?? context.foes()[0];
  const [lowest = 0, ...higher] = slotsFor(state, actor.character, feature).map(({ level = 0 }) => level);
  if (!foe || higher.length === 0) return deed;

  const worthAt = (level: number) =>
    values.matchup(actor, foe).withSlot(way, level).worth(actor, foe) *
    targetsReached(context, way, foe, level);
  const usual = worthAt(lowest);
  if (usual <= 0) return deed;
  let best = { level: lowest, gain: 0 };
  for (const level of higher) {
    const added = Math.min(1, score) * (worthAt(level) / usual - 1);
    if (way.putsOutOfReach() && targetsReached(context, way, foe, level) >= context.foes().length) break;
    // What the next level does not better, no other will.
    if (added <= 0) break;
    const gain = netWorth(context, { price: EACH_LEVEL * (level - lowest) }, foe, added);
    if (gain > best.gain) best = { level, gain };
  }
  if (best.level === lowest) return deed;
  return { ...deed, intent: { ...intent, choices: { ...intent.choices, [SLOT]: String(best.level) } } };
}
