import type { Printout } from "../../rules/views/paper/printout";
import type { Article } from "../../rules/views/paper/reference";
import { RuledTable } from "./ruled-table";
import "./rules-reference.css";

function RuleInFull({ title, explanation, rulings, ours, settings }: Article) {
  return (
    <div class="rule-in-full">
      <h3>{title}</h3>
      <div>
        <p>{explanation}</p>
        <ul>
          {rulings.map((ruling) => (
            <li>{ruling}</li>
          ))}
        </ul>
        <p class="rule-values">
          {settings.map((setting) => (
            <span>
              {setting.label}: <b>{setting.value}</b>
              {setting.ours && "*"}.{" "}
            </span>
          ))}
          {ours && `* ${ours}`}
        </p>
      </div>
    </div>
  );
}

export function RulesReference({
  title,
  game,
  credit,
  diagonals,
  chapters,
  tables,
}: Extract<Printout, { kind: "reference" }>) {
  return (
    <article class="rules-reference">
      <h1>{title}</h1>
      <p>
        <b>{game}.</b> {credit} A star (*) marks what is Riposte’s own. {diagonals} on a square grid.
      </p>
      {chapters.map((chapter) => (
        <section>
          <h2>{chapter.title}</h2>
          {chapter.articles.map((article) => (
            <RuleInFull {...article} />
          ))}
        </section>
      ))}
      {tables.map((table) => (
        <RuledTable {...table} />
      ))}
    </article>
  );
}
