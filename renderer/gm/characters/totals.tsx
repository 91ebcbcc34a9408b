import { Info } from "lucide-preact";
import { defenseNow } from "../../../rules/engine/combat/defense";
import { badgesOf, healthInWords, statusOf } from "../../../rules/engine/core/combatant";
import { signed } from "../../../rules/engine/dice/dice";
import { describeFeature } from "../../../rules/engine/features/sentences";
import type { Table } from "../../../rules/engine/forms/summary";
import { withSpeedNow } from "../../../rules/engine/passives/speeds-and-senses";
import type { Character } from "../../../rules/records/character";
import { GameIcon } from "../../shared/game-icon";
import { state } from "../store";
import "./totals.css";

function Entries({ title, columns, rows, note }: Table) {
  if (rows.length === 0) return null;
  return (
    <section class="stack">
      <h3 class="eyebrow">{title}</h3>
      {note && <p class="total-facts muted">{note}</p>}
      {rows.map(([name, ...cells]) => (
        <div>
          <strong>{name}</strong>
          <p class="total-facts">
            {cells.map(
              (cell, column) =>
                /[\p{L}\p{N}]/u.test(cell) && (
                  <span>
                    {cells.length > 1 && <span class="muted">{columns[column + 1]}</span>} {cell}{" "}
                  </span>
                ),
            )}
          </p>
        </div>
      ))}
    </section>
  );
}

function featuresOf(character: Character): Table {
  const rows = character.features.map((feature) => [
    feature.name,
    describeFeature(state.value, feature, character),
  ]);
  return { title: "Features", columns: ["Name", "Effect"], rows };
}

/** What a sheet comes to under the rules in use. */
export function Totals({ of: character }: { of: Character }) {
  const {
    figures,
    defense: own,
    hpMarks,
    hpNotes,
    tables,
    remarks,
  } = state.value.game.summarise(state.value, character);
  const status = statusOf(state.value, character);
  const defense = defenseNow(state.value, { character, status }, own);
  const parts = defense.parts.map(
    ({ label, value }, index) => `${label} ${index === 0 ? value : signed(value)}`,
  );
  return (
    <div class="totals">
      <dl class="headline-totals">
        <div>
          <dt class="eyebrow">Hit points</dt>
          <dd class="total">{healthInWords(status)}</dd>
          <dd class="muted">{hpMarks.map(({ at, label }) => `${label} at ${at}`).join(", ")}</dd>
        </div>
        <div>
          <dt class="eyebrow">{defense.label}</dt>
          <dd class="total">{defense.total}</dd>
          <dd class="muted">{parts.length > 1 && parts.join(", ")}</dd>
        </div>
      </dl>
      {remarks.map((remark) => (
        <p class="remark row">
          <Info size={16} />
          {remark}
        </p>
      ))}
      <ul class="total-facts">
        {badgesOf({ character, status }).map(({ icon, label, value }) => (
          <li class="row">
            <GameIcon name={icon} /> {label} {value}
          </li>
        ))}
      </ul>
      {withSpeedNow(figures, status)
        .filter(({ items }) => items.some(({ value }) => value !== ""))
        .map(({ title, items }) => (
          <section class="stack">
            <h3 class="eyebrow">{title}</h3>
            <p class="total-facts">
              {items.map(({ label, value }) => (
                <span>
                  <span class="muted">{label}</span> {value}{" "}
                </span>
              ))}
            </p>
          </section>
        ))}
      {[...tables.slice(0, 1), featuresOf(character), ...tables.slice(1)].map((table) => (
        <Entries {...table} />
      ))}
      <ul class="muted">
        {hpNotes.map((note) => (
          <li>{note}</li>
        ))}
      </ul>
    </div>
  );
}
