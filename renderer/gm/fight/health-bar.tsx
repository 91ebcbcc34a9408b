import type { Combatant } from "../../../rules/engine/core/combatant";
import "./health-bar.css";

export function HealthBar({ of: { status, side }, colour }: { of: Combatant; colour?: string }) {
  const share = (hp: number) => `${Math.min(100, (100 * hp) / status.maxHp)}%`;
  return (
    <span class="health-bar" data-side={side} style={{ "--side": colour }} aria-hidden="true">
      <span class="health-left" style={{ width: share(status.hp) }} />
      {status.floor > 0 && <span class="health-floor" style={{ width: share(status.floor) }} />}
    </span>
  );
}
