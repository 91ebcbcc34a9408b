import type { TwoDiceSheet } from "../sheet";

export const ARMOR = [
  { value: "none", label: "None", note: "Clothes or fur" },
  { value: "light", label: "Light", note: "Padding, leather or thick hide" },
  { value: "heavy", label: "Heavy", note: "Mail, scale or plate" },
] satisfies { value: TwoDiceSheet["armor"]; label: string; note: string }[];
