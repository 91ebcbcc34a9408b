import { useLayoutEffect, useRef } from "preact/hooks";
import type { FoeKind } from "../../rules/engine/paper/foe-roster";
import { sum } from "../../rules/engine/play/dice";
import { HpBoxes, HpKey } from "./hp-boxes";
import { Likeness } from "./likeness";
import "./foe-roster.css";

/** In points. A roster that does not fit at the smallest runs on. */
const TYPE_SIZES = [10, 9, 8, 7, 6.5, 6];

/** `pageShape` is the page's height over its width, which holds however far the preview is zoomed out. */
function shrinkToOnePage(roster: HTMLElement, pageShape: number): void {
  for (const size of TYPE_SIZES) {
    roster.style.fontSize = `${size}pt`;
    const pieces = [...roster.getClientRects()];
    if (sum(pieces.map(({ width, height }) => height / width)) < pageShape * 0.98) return;
  }
}

function Foe({ name, portrait, size, summary, members, toldOnce }: FoeKind & { toldOnce: string[] }) {
  const { subtitle, defense, figures, tables } = summary;
  return (
    <section class="foe">
      <div>
        <header>
          <Likeness of={portrait} />
          <h3>
            {name} <small>{[subtitle, size].filter(Boolean).join(", ")}</small>
          </h3>
          <b class="foe-defense">
            {defense.label} {defense.total}
          </b>
        </header>
        <p class="foe-figures">
          {figures
            .flatMap(({ items }) => items)
            .map(({ label, value }) => (
              <span>
                {label} <b>{value}</b>{" "}
              </span>
            ))}
        </p>
        {tables.flatMap(({ rows }) =>
          rows.map(([title, ...cells]) => (
            <p>
              <b>{title}</b> {cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell)).join(" · ")}
            </p>
          )),
        )}
      </div>
      <div>
        {members.map(({ number, health }) => (
          <div class="foe-member">
            <b>{number === undefined ? "HP" : `No. ${number}`}</b>
            <HpBoxes health={health} marks={summary.hpMarks} />
          </div>
        ))}
        <HpKey
          summary={{ ...summary, hpNotes: summary.hpNotes.filter((note) => !toldOnce.includes(note)) }}
        />
      </div>
    </section>
  );
}

export function FoeRoster({ title, foes, pageShape }: { title: string; foes: FoeKind[]; pageShape: number }) {
  const notes = foes.map(({ summary }) => summary.hpNotes);
  const trueOfAll = notes.reduce((shared, each) => shared.filter((note) => each.includes(note)));
  const roster = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (roster.current) shrinkToOnePage(roster.current, pageShape);
  }, [foes, pageShape]);
  return (
    <article ref={roster} class="foe-roster">
      <h1>{title}</h1>
      {foes.map((foe) => (
        <Foe {...foe} toldOnce={trueOfAll} />
      ))}
      <HpKey summary={{ hpMarks: [], hpNotes: trueOfAll }} />
    </article>
  );
}
