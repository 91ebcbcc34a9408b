import { healthInWords } from "../../../rules/engine/core/combatant";
import { signed } from "../../../rules/engine/dice/dice";
import type { PrintedSheet } from "../../../rules/views/paper/character-sheet";
import { BlankHpBoxes, HpBoxes, HpKey } from "../hp-boxes";
import { Likeness } from "../likeness";
import "./figures.css";

const LONG_NAME = 34;
const FEW_HP = 30;

function Entry({ label, children }: { label: string; children: string }) {
  return (
    <p class="write-in">
      <span>{children}</span>
      <small>{label}</small>
    </p>
  );
}

export function Heading({ name, player, size, portrait, summary, conditions, experience }: PrintedSheet) {
  return (
    <header class="sheet-head">
      <Likeness of={portrait} />
      <div>
        <div class="name-line">
          {name ? <h1 data-long={name.length > LONG_NAME}>{name}</h1> : <small>Name</small>}
          <b>{summary.subtitle}</b>
        </div>
        <div class="write-ins">
          <Entry label="Player">{player}</Entry>
          <Entry label="Size">{size}</Entry>
          <Entry label="Experience">{experience?.toLocaleString("en") ?? ""}</Entry>
          <Entry label="Conditions">{conditions.join(", ")}</Entry>
        </div>
      </div>
    </header>
  );
}

function Figure({ label, value }: { label: string; value: string }) {
  return (
    <div class="figure">
      <small>{label}</small>
      <b>{value}</b>
    </div>
  );
}

function Defense({ summary, health }: PrintedSheet) {
  const { label, total, parts } = summary.defense;
  const sum = parts.length > 1 ? parts : [];
  const written = (value: number, index: number) => (index === 0 ? value : signed(value));
  return (
    <section>
      <h2>{label}</h2>
      <div class="defense">
        <b class="shield">
          <svg viewBox="0 0 40 44" aria-hidden="true">
            <path d="M20 1.5 38.5 6v17c0 10-9 16.5-18.5 19.5C10.5 39.5 1.5 33 1.5 23V6Z" />
          </svg>
          <span>{health && total}</span>
        </b>
        {sum.length > 0 && "="}
        {sum.map((part, index) => (
          <Entry label={part.label}>{health ? String(written(part.value, index)) : ""}</Entry>
        ))}
      </div>
    </section>
  );
}

function HitPoints({ summary, health }: PrintedSheet) {
  return (
    <section class="health" data-many={!health || health.maxHp > FEW_HP}>
      <h2>Hit points</h2>
      <div class="hit-points">
        <Figure label="Now / max" value={health ? healthInWords(health) : ""} />
        <div>
          {health ? <HpBoxes health={health} marks={summary.hpMarks} /> : <BlankHpBoxes />}
          <HpKey summary={summary} />
        </div>
      </div>
    </section>
  );
}

export function Figures(sheet: PrintedSheet) {
  return (
    <div class="figure-rows">
      {sheet.summary.figures.map(({ title, items }) => (
        <section style={{ flexGrow: items.length }}>
          <h2>{title}</h2>
          <div class="figures">
            {items.map((item) => (
              <Figure {...item} />
            ))}
          </div>
        </section>
      ))}
      <Defense {...sheet} />
      <HitPoints {...sheet} />
    </div>
  );
}
