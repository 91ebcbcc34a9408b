import { useState } from "preact/hooks";
import { isOn } from "../../../rules/engine/core/rules-on";
import { pathOf } from "../bridge";
import { takesDrop } from "../forms";
import { takeHeroFiles } from "../hero-files/arrivals";
import { campaign, campaignFile, state } from "../store";
import { BookEditor, importRulebook } from "./book-editor";
import { HouseRules } from "./house-rules";
import { RuleList } from "./rule-list";
import { ALWAYS_ON, sectionsOf, THE_TABLE } from "./sections";
import "../forms/panes.css";
import "./rules.css";

const HOUSE_RULES = "house rules";

/** A hero’s file is JSON too. */
async function takeFile(file: File): Promise<void> {
  const [rulebook] = await takeHeroFiles([pathOf(file)]);
  if (rulebook !== undefined) await importRulebook(rulebook);
}

export function RulesScreen() {
  const { game, editions } = state.value;
  const [paneId, setPaneId] = useState<string>();
  const book = game.books.find(({ id }) => id === paneId);
  // A new object each time, so that a second click on one heading goes there again.
  const [heading, setHeading] = useState({ title: "" });

  function goTo(title: string): void {
    setPaneId(undefined);
    setHeading({ title });
  }

  const drop = game.books.length > 0 ? takesDrop(/\.json$/i, takeFile) : {};
  return (
    <div class="area-whole panes" {...drop}>
      <div class="index-pane">
        <nav class="index-scroll" aria-label="Parts of the rules">
          <h2 class="index-head row eyebrow">Rules</h2>
          {sectionsOf(game).optional.map(([title, rules], index) => (
            // The first goes to the very top, where the presets are.
            <button
              key={title}
              type="button"
              class="index-row row"
              onClick={() => goTo(index > 0 ? title : "")}
            >
              <span class="grow">{title}</span>
              <span class="muted">
                {rules.filter(({ id }) => isOn(state.value, id)).length} of {rules.length}
              </span>
            </button>
          ))}
          {[THE_TABLE, ALWAYS_ON].map((title) => (
            <button key={title} type="button" class="index-row" onClick={() => goTo(title)}>
              {title}
            </button>
          ))}
          <button
            type="button"
            class="index-row row"
            aria-current={paneId === HOUSE_RULES}
            onClick={() => setPaneId(HOUSE_RULES)}
          >
            <span class="grow">House rules</span>
            <span class="muted">{campaign.value.stunts.length + campaign.value.conditions.length || ""}</span>
          </button>
          {game.books.length > 0 && <h2 class="index-head row eyebrow">Rulebook</h2>}
          {game.books.map(({ id, title }) => (
            <button
              key={id}
              type="button"
              class="index-row row"
              aria-current={id === paneId}
              onClick={() => setPaneId(id)}
            >
              <span class="grow clip">{title}</span>
              <span class="muted">{editions.has(id) && "Edited"}</span>
            </button>
          ))}
        </nav>
      </div>
      {book && <BookEditor key={`${campaignFile.value} ${book.id}`} book={book} />}
      {paneId === HOUSE_RULES && <HouseRules key={campaignFile.value} />}
      {!book && paneId !== HOUSE_RULES && <RuleList heading={heading} />}
    </div>
  );
}
