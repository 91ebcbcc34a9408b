import type { MartialRule } from "../rule";

export const oneAction: MartialRule = {
  id: "one-action",
  title: "One action",
  group: "Core",
  core: true,
  explanation: "A turn is one action, and movement up to your speed.",
  rulings: ["Movement may come before the action, after it, or both. Talking is free."],
  ours: "Speed is 30 ft unless the sheet says otherwise.",
  paper: (_, { speed }) => ({ turn: `Move up to ${speed} ft, and take one action.` }),
};
