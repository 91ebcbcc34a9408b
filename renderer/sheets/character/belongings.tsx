import type { ComponentChildren } from "preact";
import type { Body } from "../../../rules/views/paper/body";
import type { Belonging, PrintedSheet } from "../../../rules/views/paper/character-sheet";
import { Written } from "../../shared/written";
import { Tally } from "../tally";
import { BodyDiagram } from "./body";
import "./belongings.css";

const SPARE_LINES = 30;

/** More than this is set across the page, where a narrow column would run on to another. */
const MOST_IN_A_COLUMN = { lines: 9, letters: 400 };

function isLong(lines: string[]): boolean {
  return lines.length > MOST_IN_A_COLUMN.lines || lines.join("").length > MOST_IN_A_COLUMN.letters;
}

/** Ruled lines, which go on to the foot of the page. */
function Lined({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="lined">
      <h2>{title}</h2>
      {children}
      <div class="spare-lines">
        {Array.from({ length: SPARE_LINES }, () => (
          <p />
        ))}
      </div>
    </section>
  );
}

function Line({ text, count }: Belonging) {
  return (
    <p class="belonging">
      <span>{text}</span> {count !== undefined && <Tally all={count} />}
    </p>
  );
}

function Wounds(body: Body) {
  const { title = "Wounds", rows = [] } = body.injuries ?? {};
  return (
    <div class="wounds">
      <BodyDiagram {...body} />
      <Lined title={title}>
        {rows.map(([name, ...facts], index) => (
          <p>
            <b>
              {index + 1}. {name}
            </b>{" "}
            {facts.join(". ")}
          </p>
        ))}
      </Lined>
    </div>
  );
}

export function Belongings({ body, gear, loot, notes }: PrintedSheet) {
  const listOf = (title: string, lines: Belonging[]) => ({
    title,
    text: lines.map(({ text }) => text),
    content: lines.map(Line),
  });
  const lists = [
    listOf("Gear", gear),
    listOf("Loot", loot),
    { title: "Notes", text: notes.split("\n"), content: notes && <Written text={notes} /> },
  ];
  const long = lists.filter(({ text }) => isLong(text));
  const [first, ...rest] = lists
    .filter((list) => !long.includes(list))
    .map(({ title, content }) => <Lined title={title}>{content}</Lined>);
  return (
    <>
      {long.map(({ title, content }) => (
        <section class="lined">
          <h2>{title}</h2>
          <div class="across">{content}</div>
        </section>
      ))}
      <div class="belongings">
        {body && <Wounds {...body} />}
        {first}
        {body && rest.length > 0 ? <div class="stacked">{rest}</div> : rest}
      </div>
    </>
  );
}
