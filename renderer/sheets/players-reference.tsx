import { DIAGRAM_RADIUS, type Diagram } from "../../rules/views/paper/diagrams";
import type { Printout } from "../../rules/views/paper/printout";
import { onePage } from "./fitting";
import "./players-reference.css";

const EDGE = DIAGRAM_RADIUS + 0.35;

function Board({ title, caption, cells, figures, walls }: Diagram) {
  return (
    <figure>
      <svg viewBox={`${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}`} role="img" aria-label={title}>
        {cells.map(({ corners, shade }) => (
          <polygon data-shade={shade} points={corners.map(({ x, y }) => `${x},${y}`).join(" ")} />
        ))}
        {walls.map(({ from, to }) => (
          <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
        ))}
        {figures.map(({ at, looksAt, isFoe }) => {
          const degrees = (Math.atan2(looksAt.y - at.y, looksAt.x - at.x) * 180) / Math.PI;
          return (
            <path
              data-foe={isFoe}
              transform={`translate(${at.x} ${at.y}) rotate(${degrees})`}
              d="M0.48 0 0.22 0.22A0.31 0.31 0 1 1 0.22 -0.22Z"
            />
          );
        })}
      </svg>
      <figcaption>
        <h3>{title}</h3>
        {caption}
      </figcaption>
    </figure>
  );
}

/** Every rule in use with its numbers, on one page. */
export function PlayersReference(page: Extract<Printout, { kind: "players-reference" }>) {
  const { title, game, credit, diagonals, diagrams, chapters } = page;
  return (
    <article class="players-reference" {...onePage(10.5, 6)}>
      <h1>{title}</h1>
      <div class="diagrams">
        {diagrams.map((diagram) => (
          <Board {...diagram} />
        ))}
      </div>
      <div class="rules-in-brief">
        {chapters.map((chapter) => (
          <section>
            <h2>{chapter.title}</h2>
            {chapter.articles.map((article) => (
              <p>
                <b>{article.title}.</b> {[article.explanation, ...article.rulings].join(" ")}
                {article.settings.map(({ label, value }) => ` ${label}: ${value}.`)}
              </p>
            ))}
          </section>
        ))}
      </div>
      <small>
        {diagonals} on a square grid. {game}: {credit}
      </small>
    </article>
  );
}
