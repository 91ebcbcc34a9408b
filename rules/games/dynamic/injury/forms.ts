import { type Book, entriesOf } from "../../../engine/core/book";
import type { State } from "../../../engine/core/state";
import { optionsFrom } from "../../../engine/dice/questions";
import { itemsOf } from "../../../engine/forms/form-values";
import type { Field, FormSection } from "../../../engine/forms/forms";
import { INJURY_BOUNDS, injurySchema, RECOVERY_SAVES, SIDES } from "../sheet/injury-record";
import { DAMAGE_TYPES, labelOf } from "../terms";
import { standardTables } from "./standard-tables";
import { type InjuryTable, injuryFrom, TOTAL, tablesSchema } from "./table";
import { describeInjury, nameOfInjury, tableOf, WORDING } from "./words";

export const RULE = "injury";

const BLANK_STAGE = {
  name: "New stage",
  prognosis: 15,
  passives: [{ kind: "bonus", to: ["attack"], amount: "-1", stacking: "status" }],
};
const BLANK_TRACK = { name: "New injury", save: "fortitude", stages: [BLANK_STAGE] };

const name: Field = { kind: "text", key: "name", label: "Name" };
const save: Field = {
  kind: "select",
  key: "save",
  label: "Recovers by",
  options: optionsFrom(RECOVERY_SAVES),
};

function stages(...more: Field[]): Field {
  return {
    kind: "list",
    key: "stages",
    label: "Stages, mildest first",
    noun: "stage",
    fields: [
      name,
      ...more,
      { kind: "number", key: "prognosis", label: "Prognosis DC", ...INJURY_BOUNDS.prognosis },
    ],
    effects: WORDING,
    blank: BLANK_STAGE,
    summary: (stage) => `${stage.name}${stage.from ? `, from ${stage.from}` : ""}`,
  };
}

const from: Field = {
  kind: "number",
  key: "from",
  label: "From total",
  hint: "Empty if it comes only by worsening.",
  optional: true,
  ...TOTAL,
};

export const injuryBook: Book<InjuryTable> = {
  id: "injury-tables",
  title: "Injury tables",
  rule: RULE,
  schema: tablesSchema,
  standard: standardTables,
  form: {
    kind: "list",
    noun: "table",
    fields: [
      { kind: "select", key: "type", label: "Damage type", options: optionsFrom(DAMAGE_TYPES) },
      {
        kind: "list",
        key: "tracks",
        label: "Injuries",
        noun: "injury",
        fields: [name, save, { kind: "toggle", key: "paired", label: "Left and right" }, stages(from)],
        blank: { ...BLANK_TRACK, paired: false },
        summary: (track) =>
          `${track.name}: ${itemsOf(track.stages)
            .map((stage) => stage.name)
            .join(", ")}`,
      },
    ],
    blank: { type: "bludgeoning", tracks: [] },
    summary: ({ type }) => labelOf(String(type)),
  },
  tabulate: (state, tables) => tables.map((table) => tableOf(state, table)),
};

/** The editor's part: a character's own injuries, each with its own copy of its track. */
export function injurySection(state: State): FormSection {
  const tracks = entriesOf(state, injuryBook).flatMap((table) => table.tracks);
  const stock = [...new Map(tracks.map((track) => [track.name, track])).values()].flatMap((track) =>
    track.stages.flatMap((_, index) =>
      (track.paired ? (["left", "right"] as const) : (["neither"] as const)).map((side) => {
        const item = injuryFrom(track, index + 1, side);
        return { label: `${track.name}: ${nameOfInjury(item)}`, item };
      }),
    ),
  );
  const injuries: Field = {
    kind: "list",
    key: "injuries",
    label: "Injuries",
    noun: "injury",
    fields: [
      name,
      { kind: "number", key: "stage", label: "Stage now", ...INJURY_BOUNDS.stage },
      { kind: "select", key: "side", label: "Side", options: optionsFrom(SIDES) },
      save,
      stages(),
    ],
    blank: { ...BLANK_TRACK, stage: 1, side: "neither" },
    stock,
    summary(item) {
      const injury = injurySchema.safeParse(item).data;
      return injury ? `${nameOfInjury(injury)}: ${describeInjury(state, injury)}` : String(item.name);
    },
  };
  return { title: "Injuries", fields: [injuries] };
}
