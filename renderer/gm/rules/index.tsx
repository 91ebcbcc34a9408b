import { useState } from "preact/hooks";
import { groupsOf } from "../../../rules/engine/paper/reference";
import { isOn } from "../../../rules/engine/rules/rules-on";
import { pathOf } from "../bridge";
import { takesDrop } from "../forms";
import { campaignFile, state } from "../store";
import { BookEditor, importRulebook } from "./book-editor";
import { RuleList } from "./rule-list";
import "../forms/panes.css";
import "./rules.css";

export function RulesScreen() {
  const { game, editions } = state.value;
  const [bookId, setBookId] = useState<string>();
  const book = game.books.find(({ id }) => id === bookId);
  // A new object each time, so that a second click on one heading goes there again.
  const [heading, setHeading] = useState({ title: "" });

  function goTo(title: string): void {
    setBookId(undefined);
    setHeading({ title });
  }

  const drop = game.books.length > 0 ? takesDrop(/\.json$/i, (file) => importRulebook(pathOf(file))) : {};
  return (
    <div class="area-whole panes" {...drop}>
      <div class="index-pane">
        <nav class="index-scroll" aria-label="Parts of the rules">
          <h2 class="index-head row eyebrow">Rules</h2>
          <button type="button" class="index-row" onClick={() => goTo("")}>
            Presets and the table
          </button>
          {groupsOf(game.rules).map(([title, rules]) => (
            <button key={title} type="button" class="index-row row" onClick={() => goTo(title)}>
              <span class="grow clip">{title}</span>
              <span class="muted">
                {rules.filter(({ id }) => isOn(state.value, id)).length} of {rules.length}
              </span>
            </button>
          ))}
          {game.books.length > 0 && <h2 class="index-head row eyebrow">Rulebook</h2>}
          {game.books.map(({ id, title }) => (
            <button
              key={id}
              type="button"
              class="index-row row"
              aria-current={id === bookId}
              onClick={() => setBookId(id)}
            >
              <span class="grow clip">{title}</span>
              <span class="muted">{editions.has(id) && "Edited"}</span>
            </button>
          ))}
        </nav>
      </div>
      {book ? (
        <BookEditor key={`${campaignFile.value} ${book.id}`} book={book} />
      ) : (
        <RuleList heading={heading} />
      )}
    </div>
  );
}
