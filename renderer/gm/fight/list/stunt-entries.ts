import { capitalised } from "../../../../rules/basics/words";
import { newStunt } from "../../../../rules/engine/features/new-stunt";
import { distance, FEET_PER_CELL } from "../../../../rules/geometry";
import { actor } from "../../map/state/selection";
import { board, campaign, send, state } from "../../store";
import { type Entry, warn } from "../../ui";
import { stuntInMaking } from "../card/stunt-in-making";
import { lastStunt, tryStunt } from "../improvise/stunt-dialog";
import { pointedTarget } from "./list-state";

const STUNTS = { group: "Stunts", icon: "acrobatic" };
const NOBODY = "Select whoever tries it first.";

/** The stunt that was made last stays on offer until it is kept or another is made. */
function lastStuntEntries(target?: string): Entry[] {
  const stunt = lastStunt.value;
  if (!stunt || campaign.value.stunts.some(({ name }) => name === stunt.name)) return [];
  const keep = () => void send({ type: "keepStunt", stunt });
  return [
    { ...STUNTS, title: stunt.name, note: "Again", run: () => tryStunt({ stunt, target }) },
    { ...STUNTS, title: `Keep ${stunt.name}`, note: "As a house rule", run: keep },
  ];
}

export function stuntEntries(typed: string): Entry[] {
  const [user, foe] = [actor.value, pointedTarget("foe")];
  if (!user) return [{ ...STUNTS, title: "New stunt", barred: NOBODY, run: () => warn(NOBODY) }];
  // A stunt that is made for one foe reaches that foe.
  const range = Math.max(FEET_PER_CELL, foe ? distance(board.value, user.figure, foe.figure) : 0);
  const making = (title: string, name: string): Entry => ({
    ...STUNTS,
    title,
    note: `Whatever ${user.name} tries`,
    run() {
      stuntInMaking.value = { stunt: newStunt(state.value, name, range), target: foe?.id };
    },
  });
  return [
    ...lastStuntEntries(foe?.id),
    making("New stunt", "Stunt"),
    ...(typed ? [{ ...making(`New stunt “${typed}”`, capitalised(typed)), fallback: true }] : []),
  ];
}
