import type { PrintedSheet } from "../../rules/engine/paper/character-sheet";
import { signed } from "../../rules/engine/play/dice";
import { BlankHpBoxes, HpBoxes, HpKey } from "./hp-boxes";
import { Likeness } from "./likeness";
import { RuledTable } from "./ruled-table";
import "./character-sheet.css";

const LONG_NAME = 40;
const FEW_HP = 30;
const SPARE_LINES = 30;

interface Part {
  sheet: PrintedSheet;
}

function Entry({ label, children }: { label: string; children: string }) {
  return (
    <p class="write-in">
      <span>{children}</span>
      <small>{label}</small>
    </p>
  );
}

function Heading({ sheet: { name, player, size, portrait, summary, conditions } }: Part) {
  return (
    <header class="sheet-head">
      <Likeness of={portrait} />
      <div>
        <div class="name-line">
          <h1 data-long={name.length > LONG_NAME}>{name}</h1>
          <b>{summary.subtitle}</b>
        </div>
        <small class="name-label">{name === "" && "Name"}</small>
        <div class="write-ins">
          <Entry label="Player">{player}</Entry>
          <Entry label="Size">{size}</Entry>
          <Entry label="Conditions">{conditions.join(", ")}</Entry>
        </div>
      </div>
    </header>
  );
}

function Figure({ label, value }: { label: string; value: string | number }) {
  return (
    <div class="figure">
      <small>{label}</small>
      <b>{value}</b>
    </div>
  );
}

function Defense({ sheet: { summary, health } }: Part) {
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

function HitPoints({ sheet: { summary, health } }: Part) {
  return (
    <section class="health" data-many={!health || health.maxHp > FEW_HP}>
      <h2>Hit points</h2>
      <div class="hit-points">
        <Figure label="Now / max" value={health ? `${health.hp}/${health.maxHp}` : ""} />
        <div>
          {health ? <HpBoxes health={health} marks={summary.hpMarks} /> : <BlankHpBoxes />}
          <HpKey summary={summary} />
        </div>
      </div>
    </section>
  );
}

/** Text on ruled lines, which go on to the foot of the page. */
function Lined({ title, text }: { title: string; text: string }) {
  const lines = text.trim() === "" ? [] : text.trim().split("\n");
  return (
    <section class="lined">
      <h2>{title}</h2>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      <div class="spare-lines">
        {Array.from({ length: SPARE_LINES }, () => (
          <p />
        ))}
      </div>
    </section>
  );
}

export function CharacterSheet({ sheet, page }: Part & { page: string }) {
  return (
    <article class="sheet" style={{ page }}>
      <Heading sheet={sheet} />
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
        <Defense sheet={sheet} />
        <HitPoints sheet={sheet} />
      </div>
      {sheet.summary.tables.map((table) => (
        <RuledTable {...table} />
      ))}
      <div class="belongings">
        <Lined title="Gear" text={sheet.gear} />
        <Lined title="Notes" text={sheet.notes} />
      </div>
    </article>
  );
}
