import { Minus, Plus } from "lucide-preact";
import type { Combatant } from "../../../../rules/engine/core/combatant";
import { specialActionsOf } from "../../../../rules/engine/specials/actions";
import { describeUses } from "../../../../rules/engine/specials/describe";
import { usesLeft } from "../../../../rules/engine/specials/uses";
import { gearLines } from "../../../../rules/records/gear";
import type { Special } from "../../../../rules/records/special";
import { GameIcon } from "../../../shared/game-icon";
import { campaign, send, state } from "../../store";
import { IconButton } from "../../ui";
import { card } from ".";

interface CountProps {
  name: string;
  count: number;
  most?: number;
  onChange(count: number): void;
}

function Count({ name, count, most, onChange }: CountProps) {
  return (
    <>
      <IconButton
        label={`One fewer: ${name}`}
        icon={Minus}
        disabled={count <= 0}
        onClick={() => onChange(count - 1)}
      />
      <IconButton
        label={`One more: ${name}`}
        icon={Plus}
        disabled={count >= (most ?? Infinity)}
        onClick={() => onChange(count + 1)}
      />
      <b>
        {count}
        {most !== undefined && <small>/{most}</small>}
      </b>
    </>
  );
}

function Uses({ of, special }: { of: Combatant; special: Special }) {
  const [left, index] = [usesLeft(of, special), of.character.specials.indexOf(special)];
  if (left === undefined || index < 0) return null;
  const most = { unlimited: 0, daily: special.count, recharge: 1, total: undefined }[special.uses];
  const recount = (count: number) =>
    void send({ type: "setUses", character: of.character.id, special: index, left: count });
  return <Count name={special.name} count={left} most={most} onChange={recount} />;
}

/** Its own specials and the campaign's kept stunts, each one click from the card. */
export function Specials({ of }: { of: Combatant }) {
  const listed = [...of.character.specials, ...campaign.value.stunts];
  const actions = specialActionsOf(state.value, of).filter(
    ({ special }) => special && listed.includes(special),
  );
  if (actions.length === 0) return null;
  return (
    <ul class="belongings" aria-label="Specials">
      {actions.map(({ id, title, icon, summary, special }) => (
        <li key={id} class="modifier row">
          <button
            type="button"
            class="grow row"
            title={`${summary}\n${special && describeUses(special)}`}
            onClick={() => card.arm(id, { actor: of.id })}
          >
            <GameIcon name={icon} size={14} />
            <span class="clip">{title}</span>
          </button>
          {special && <Uses of={of} special={special} />}
        </li>
      ))}
    </ul>
  );
}

export function Gear({ of: { character } }: { of: Combatant }) {
  const lines = gearLines(character.gear);
  const uncounted = lines
    .filter(({ count }) => count === undefined)
    .map(({ name }) => name)
    .join(" · ");
  if (lines.length === 0) return null;
  const recount = (name: string) => (count: number) =>
    void send({ type: "countGear", character: character.id, name, count });
  return (
    <ul class="belongings" aria-label="Gear">
      {lines.map(
        ({ name, count }) =>
          count !== undefined && (
            <li class="modifier row">
              <span class="grow clip">{name}</span>
              <Count name={name} count={count} onChange={recount(name)} />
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
}
