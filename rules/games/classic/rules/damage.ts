import { capitalised } from "../../../basics/words";
import { optionsFrom } from "../../../engine/dice/questions";
import type { Field } from "../../../engine/forms/forms";
import { resistanceList } from "../../../supplements/martial-realism/fields";
import {
  describeFactor,
  describeResistance,
  factorOf,
  resistancesTo,
} from "../../../supplements/martial-realism/resistances";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { METALS, sheetOf } from "../../../supplements/martial-realism/sheet";
import { DAMAGE_TYPES, HEALTH } from "../terms";

const TYPES = optionsFrom(DAMAGE_TYPES);

const GETS_PAST: Field = {
  kind: "select",
  key: "unlessMadeOf",
  label: "Metal that gets past it",
  options: [{ value: "", label: "None" }, ...optionsFrom(METALS)],
};

export const damage: MartialRule = {
  id: "d20-damage",
  title: "Resistance",
  group: HEALTH,
  core: true,
  yieldsTo: ["damage-types"],
  explanation: "Resistance halves damage of its type, vulnerability doubles it, and immunity stops it.",
  rulings: ["Each type in a blow is taken by itself, and halves round down. Spells count as magical."],
  form: {
    weapon: [{ kind: "select", key: "damageTypes.0", label: "Type", options: TYPES }],
    sections: [{ title: "Resistances", fields: [resistanceList(DAMAGE_TYPES, [GETS_PAST])] }],
  },
  column: { header: "Type", cell: ({ damageTypes: [type = ""] }) => capitalised(type) },
  paper: (_, { resistances }) => ({ hpNotes: resistances.map(describeResistance) }),
  damageKinds: TYPES,
  attackNotes({
    target,
    tags,
    mode: {
      damageTypes,
      damage: { extras = [] },
    },
  }) {
    return [...damageTypes.slice(0, 1), ...extras.map(({ type }) => type)].flatMap((type) => {
      const effect = describeFactor(factorOf(resistancesTo(sheetOf(target).resistances, type, { tags })));
      return effect ? [`${capitalised(type)}: ${effect.toLowerCase()}`] : [];
    });
  },
  defend: ({ resistances }, { tags }, portion) => ({
    ...portion,
    effects: resistancesTo(resistances, portion.type, { tags }),
  }),
};
