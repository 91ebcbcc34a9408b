import type { Combatant } from "../../../rules/engine/core/combatant";

export function HealthBar({ of: { status, side } }: { of: Combatant }) {
  const share = (hp: number) => `${Math.min(100, (100 * hp) / status.maxHp)}%`;
  return (
    <span class="health-bar" data-side={side} aria-hidden="true">
      <span class="health-left" style={{ width: share(status.hp) }} />
      {status.floor > 0 && <span class="health-floor" style={{ width: share(status.floor) }} />}
    </span>
  );
}
