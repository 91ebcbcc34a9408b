// Those whom a use treats apart from the rest: friends who are spared or who save without a roll, and the one foe
// whose save is made worse. The likely ones are picked, and the card asks only where there is a choice.

import { listed } from "../../basics/words";
import type { Activity } from "../../records/features/feature";
import { type Choice, choice, type Situation } from "../core/action";
import type { Combatant } from "../core/combatant";
import { optionFor } from "../dice/questions";
import type { Aim } from "./aim";
import { formulaOf, isReshaped, type Use } from "./use";

interface SingledOut {
  aim: Aim;
  use: Partial<Pick<Use, "guarded" | "hindered" | "origin">>;
  choices: Choice[];
  notes: string[];
}

/** Where there are too many friends, the card names each who is left out, the sturdiest unless the GM says otherwise. */
function friendsKept({ intent, actor }: Situation, { taken }: Aim, most: number) {
  let kept = taken
    .filter(({ id, side }) => side === actor.side && id !== actor.id)
    .sort((a, b) => b.status.hp - a.status.hp);
  const choices: Choice[] = [];
  while (kept.length > most) {
    const id = `unguarded-${choices.length + 1}`;
    const leftOut = choice(intent, { id, label: "Not protected", options: kept.map(optionFor) });
    choices.push(leftOut);
    kept = kept.filter((each) => each.id !== leftOut.value);
  }
  return { kept, choices };
}

export function singleOut(
  situation: Situation,
  use: Use,
  { spares, guards }: Activity,
  aim: Aim,
): SingledOut {
  const { state, intent, actor } = situation;
  const found: SingledOut = { aim, use: {}, choices: [], notes: [] };
  const amount = spares ?? guards;
  if (amount) {
    const { kept, choices } = friendsKept(
      situation,
      aim,
      Math.max(1, formulaOf(state, use, { amount }).bonus),
    );
    const isLeftIn = (each: Combatant) => !kept.includes(each);
    const names = listed(kept.map(({ name }) => name));
    if (spares) found.aim = { ...aim, open: aim.open.filter(isLeftIn), taken: aim.taken.filter(isLeftIn) };
    else found.use.guarded = kept.map(({ id }) => id);
    if (kept.length > 0) found.notes.push(spares ? `It spares ${names}` : `No save is needed by ${names}`);
    found.choices.push(...choices);
  }
  const lasting = isReshaped(use, "worse-saves");
  if (lasting || isReshaped(use, "worse-save")) {
    const foes = aim.taken
      .filter(({ side }) => side !== actor.side)
      .sort((a, b) => b.status.hp - a.status.hp);
    const picked = choice(intent, {
      id: "hindered",
      label: "Disadvantage for",
      options: foes.map(optionFor),
    });
    found.use.hindered = picked.value;
    if (lasting && foes.length > 0)
      found.use.origin = { ...use.origin, hindered: { token: picked.value, by: lasting.name } };
    if (foes.length > 1) found.choices.push(picked);
  }
  return found;
}
