import type { Field } from "../engine/game/forms";
import type { Option } from "../engine/play/questions";
import { capitalised } from "../engine/words";
import { BOUNDS } from "./sheet";

export function optionsFrom(values: readonly string[]): Option[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

export function modifierField(key: string, label: string): Field {
  return { kind: "number", key, label, signed: true, ...BOUNDS.modifier };
}

export const RANGE_FIELDS: Field[] = ["short", "medium", "long"].map((band) => ({
  kind: "number",
  key: `range.${band}`,
  label: `${capitalised(band)} range (ft)`,
  ...BOUNDS.feet,
}));

export const IN_MELEE = { key: "kind", oneOf: ["melee", "thrown"] };
export const AT_RANGE = { key: "kind", oneOf: ["thrown", "ranged"] };
