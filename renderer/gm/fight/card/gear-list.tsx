import { memo } from "preact/compat";
import { capitalised } from "../../../../rules/basics/words";
import type { Combatant } from "../../../../rules/engine/core/combatant";
import { gearLines } from "../../../../rules/records/gear";
import { send } from "../../store";
import { Count } from "./count";

export const GearList = memo(({ character }: Pick<Combatant, "character">) => {
  const lines = gearLines(character.gear);
  const uncounted = lines
    .filter(({ count }) => count === undefined)
    .map(({ name }) => name)
    .join(" · ");
  if (lines.length === 0) return null;
  const recount = (name: string, was: number) => (count: number) =>
    void send({ type: "countGear", character: character.id, name, count, was });
  return (
    <ul class="glance-list" aria-label="Gear">
      {lines.map(
        ({ name, count }) =>
          count !== undefined && (
            <li class="modifier row">
              <span class="grow clip">{capitalised(name)}</span>
              <Count name={name} count={count} onChange={recount(name, count)} />
            </li>
          ),
      )}
      {uncounted && (
        <li class="muted gm-notes" title={uncounted}>
          {uncounted}
        </li>
      )}
    </ul>
  );
});
