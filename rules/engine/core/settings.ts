import type { SettingValue } from "../../records/campaign";
import { campaignOf } from "../../records/lookup";
import type { Tables } from "../../records/tables";
import type { Option } from "../dice/questions";

interface Described<Value> {
  /** Unique in its game; by custom "rule-id.name". */
  id: string;
  label: string;
  standard: Value;
  /** The standard value is Riposte's own, not the published text's. */
  ours?: boolean;
}

type Readable<Value> = Described<Value> & { in(tables: Tables): Value };

export type Setting =
  | (Readable<number> & { kind: "number"; min: number; max: number })
  | (Readable<boolean> & { kind: "toggle" })
  | (Readable<string[]> & { kind: "several"; options: Option[] });

function readable<Value extends SettingValue>(setting: Described<Value>): Readable<Value> {
  // Values pass `settingAccepts` on their way into the campaign.
  return {
    ...setting,
    in: (tables) => (campaignOf(tables).settings[setting.id] ?? setting.standard) as Value,
  };
}

export function numberSetting({ min, max, ...setting }: Described<number> & { min: number; max: number }) {
  return { ...readable(setting), kind: "number", min, max } as const;
}

export function toggleSetting(setting: Described<boolean>) {
  return { ...readable(setting), kind: "toggle" } as const;
}

export function severalSetting({ options, ...setting }: Described<string[]> & { options: Option[] }) {
  return { ...readable(setting), kind: "several", options } as const;
}

export function settingAccepts(setting: Setting, value: SettingValue): boolean {
  switch (setting.kind) {
    case "number":
      return (
        typeof value === "number" && Number.isInteger(value) && value >= setting.min && value <= setting.max
      );
    case "toggle":
      return typeof value === "boolean";
    case "several":
      return (
        Array.isArray(value) && value.every((each) => setting.options.some((option) => option.value === each))
      );
  }
}
