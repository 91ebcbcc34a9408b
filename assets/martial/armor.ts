import type { MartialSheet } from "../../rules/martial/sheet";

export const ARMOR = [
  { value: "none", label: "None", note: "Clothes or fur" },
  { value: "light", label: "Light", note: "Padding, leather or thick hide" },
  { value: "heavy", label: "Heavy", note: "Mail, scale or plate" },
] satisfies { value: MartialSheet["armor"]; label: string; note: string }[];
