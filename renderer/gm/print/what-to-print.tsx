import { partyOf } from "../../../rules/records/lookup";
import type { PrintOrder } from "../../../rules/views/paper/print-order";
import { state } from "../store";

interface Choice {
  order: PrintOrder;
  label: string;
}

const OF_ENCOUNTER: Choice[] = [
  { order: { kind: "encounter", forecast: [] }, label: "GM’s page" },
  { order: { kind: "map" }, label: "Map, an inch a cell" },
  { order: { kind: "miniatures" }, label: "Paper miniatures" },
];

const OF_CAMPAIGN: Choice[] = [
  { order: { kind: "players-reference" }, label: "Players’ reference" },
  { order: { kind: "reference" }, label: "Rules in full" },
  { order: { kind: "story", reader: "players" }, label: "Story for the players" },
  { order: { kind: "story", reader: "gm" }, label: "Story for the GM" },
];

/** The party, and whoever else the dialog was opened for. */
function sheetChoices(first: PrintOrder): Choice[] {
  const guest = first.kind === "character" ? state.value.characters.get(first.character) : undefined;
  const characters = new Set([...partyOf(state.value), ...(guest ? [guest] : [])]);
  return [
    { order: { kind: "party" }, label: "The party" },
    ...[...characters].map(
      ({ id, name }): Choice => ({ order: { kind: "character", character: id }, label: name }),
    ),
    { order: { kind: "blank" }, label: "Blank sheet" },
  ];
}

const isSameChoice = (a: PrintOrder, b: PrintOrder) =>
  a.kind === "map" ? b.kind === "map" : JSON.stringify(a) === JSON.stringify(b);

export function WhatToPrint(props: {
  first: PrintOrder;
  chosen: PrintOrder;
  onChoose(order: PrintOrder): void;
}) {
  const groups = {
    Sheets: sheetChoices(props.first),
    "This encounter": OF_ENCOUNTER,
    "The campaign": OF_CAMPAIGN,
  };
  return (
    <section class="what-to-print" aria-label="What to print">
      {Object.entries(groups).map(([title, choices]) => (
        <>
          <h3 class="eyebrow">{title}</h3>
          {choices.map(({ order, label }) => (
            <button
              type="button"
              class="index-row clip"
              data-kind={order.kind}
              aria-current={isSameChoice(order, props.chosen)}
              onClick={() => props.onChoose(order)}
            >
              {label}
            </button>
          ))}
        </>
      ))}
    </section>
  );
}
