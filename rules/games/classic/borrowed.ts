import type { MartialRule } from "../../supplements/martial-realism/rule";

/** Martial Realism's words, and what they are on this base. */
const GLOSSARY: [RegExp, string][] = [
  [/natural 12\b/g, "natural 20"],
  [/natural 2\b/g, "natural 1"],
  [/against 9 \+/g, "against 10 +"],
  [/a 6 on the weapon’s d6/g, "the top face of the weapon’s die"],
  [/Agility/g, "Dexterity"],
  [/Willpower/g, "Wisdom"],
  [/Brawling/g, "Athletics"],
  [/Defense/g, "AC"],
  [/cutting/g, "slashing"],
];

function reworded(text: string): string {
  return GLOSSARY.reduce((each, [term, counterpart]) => each.replace(term, counterpart), text);
}

/** The same rule in this base's words, with a switch even if it is a core one. `ownMarks` are the base's conditions. */
export function borrowed(rule: MartialRule, ownMarks: readonly string[]): MartialRule {
  return {
    ...rule,
    core: false,
    group: rule.turnOrder ? rule.group : `Martial Realism: ${rule.group.toLowerCase()}`,
    explanation: reworded(rule.explanation),
    rulings: rule.rulings.map(reworded),
    ours: rule.ours && reworded(rule.ours),
    settings: rule.settings?.map((setting) => ({ ...setting, label: reworded(setting.label) })),
    actions: rule.actions?.map((action) => ({ ...action, summary: reworded(action.summary) })),
    marks: rule.marks?.filter(({ condition }) => !ownMarks.includes(condition.id)),
  };
}
