import { listed, percent } from "../../../../rules/basics/words";
import type { Odds } from "../../../../rules/engine/actions/odds";
import type { Plan } from "../../../../rules/engine/core/action";

export function passingIn({ isSave, harmful }: Plan): string {
  if (isSave) return "save";
  return harmful ? "hit" : "succeed";
}

function DamageChart({ damage, hp }: { damage: Odds["damage"]; hp: number }) {
  const least = damage[0]?.amount;
  const most = damage.at(-1)?.amount;
  if (least === undefined || most === undefined) return null;
  const tallest = Math.max(...damage.map(({ chance }) => chance));
  const columns = Math.max(most - least + 1, 6);
  return (
    <figure class="damage-chart">
      <svg
        viewBox={`0 0 ${columns} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label="The chance of each amount of damage"
      >
        {damage.map(({ amount, chance }) => {
          const height = Math.max(chance / tallest, 0.04);
          return (
            <rect
              x={amount - least + 0.08}
              y={1 - height}
              width={0.84}
              height={height}
              data-fells={amount >= hp}
            >
              <title>{`${amount} damage: ${percent(chance)}`}</title>
            </rect>
          );
        })}
      </svg>
      <figcaption>{least === most ? least : `${least} to ${most}`} damage</figcaption>
    </figure>
  );
}

/** "≈" marks what comes from a sample, and not from every way that the dice can fall. */
export function chanceOf(odds: Odds, outcome: "hit" | "fell" | "kill"): string {
  return `${odds.isSampled ? "≈" : ""}${percent(odds[outcome])}`;
}

function Chance({ of, label }: { of: string; label: string }) {
  return (
    <p class="chance">
      <strong>{of}</strong> {label}
    </p>
  );
}

interface OddsProps {
  odds: Odds;
  /** What a good roll does. What cannot miss has none. */
  passing?: string;
  /** How much damage would fell the target. An action that does none has none. */
  hp?: number;
}

export function OddsView({ odds, passing, hp }: OddsProps) {
  return (
    <>
      <section class="odds" aria-label="Odds">
        {passing && <Chance of={chanceOf(odds, "hit")} label={`to ${passing}`} />}
        {hp !== undefined && (
          <>
            {(odds.fell > 0 || !passing) && <Chance of={chanceOf(odds, "fell")} label="to fell" />}
            {odds.kill > 0 && <Chance of={chanceOf(odds, "kill")} label="to kill" />}
            <DamageChart damage={odds.damage} hp={hp} />
          </>
        )}
      </section>
      {odds.assumed.length > 0 && (
        <small class="fine-print">The odds allow for {listed(odds.assumed)}.</small>
      )}
    </>
  );
}
