import type { MartialRule } from "../rule";

export const naturalHealing: MartialRule = {
  id: "natural-healing",
  title: "Natural healing",
  group: "Core",
  core: true,
  explanation: "Wounds close by 1 HP a day, or by 2 with bed rest.",
  rulings: ["Bed rest is a whole day spent doing nothing else, somewhere safe."],
  dailyHealing: (_, inBed) => (inBed ? 2 : 1),
  paper: () => ({ hpNotes: ["Heals 1 HP a day, or 2 with bed rest"] }),
};
