import { Minus, Plus } from "lucide-preact";
import type { Combatant } from "../../../../rules/engine/core/combatant";
import { featureActionsOf } from "../../../../rules/engine/features/actions";
import { poolNamed } from "../../../../rules/engine/features/resources";
import { describeUses } from "../../../../rules/engine/features/sentences";
import type { Feature } from "../../../../rules/records/features/feature";
import { gearLines } from "../../../../rules/records/gear";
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

function Uses({ of, feature }: { of: Combatant; feature: Feature }) {
  const pool = poolNamed(state.value, of.character, feature.name);
  if (!pool) return null;
  const recount = (left: number) =>
    void send({ type: "setUses", character: of.character.id, pool: pool.id, left });
  return (
    <Count
      name={feature.name}
      count={pool.left}
      most={pool.refill === "never" ? undefined : pool.most}
      onChange={recount}
    />
  );
}

/** Its own features and the campaign's kept stunts, each one click from the card. */
export function Features({ of }: { of: Combatant }) {
  const listed = [...of.character.features, ...campaign.value.stunts];
  const actions = featureActionsOf(state.value, of).filter(
    ({ feature }) => feature && listed.includes(feature),
  );
  if (actions.length === 0) return null;
  return (
    <ul class="belongings" aria-label="Features">
      {actions.map(({ id, title, icon, summary, feature }) => (
        <li key={id} class="modifier row">
          <button
            type="button"
            class="grow row"
            title={`${summary}\n${feature && describeUses(feature)}`}
            onClick={() => card.arm(id, { actor: of.id })}
          >
            <GameIcon name={icon} size={14} />
            <span class="clip">{title}</span>
          </button>
          {feature && <Uses of={of} feature={feature} />}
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
