import type { State } from "../records/state";
import type { Rule } from "../rules/rule";
import type { Setting } from "../rules/settings";
import { listed } from "../words";

export interface Article extends Pick<Rule, "title" | "explanation" | "rulings" | "ours" | "core"> {
  /** `ours` is set while the value is still Riposte's own default. */
  settings: { label: string; value: string; ours: boolean }[];
}

export interface Chapter {
  title: string;
  articles: Article[];
}

/** Rules under their headings, in the order in which the game first names each heading. */
export function groupsOf(rules: readonly Rule[]): [string, Rule[]][] {
  return [...Map.groupBy(rules, ({ group }) => group)];
}

export function isStandard(state: State, setting: Setting): boolean {
  const spelled = (value: unknown) => String([value].flat().sort());
  return spelled(setting.in(state)) === spelled(setting.standard);
}

function valueInWords(state: State, setting: Setting): string {
  switch (setting.kind) {
    case "number":
      return String(setting.in(state)).replace("-", "−");
    case "toggle":
      return setting.in(state) ? "yes" : "no";
    case "several": {
      const chosen = setting.options.filter(({ value }) => setting.in(state).includes(value));
      return listed(chosen.map(({ label }) => label.toLowerCase())) || "none";
    }
  }
}

function articleOf(state: State, { title, explanation, rulings, ours, core, settings = [] }: Rule): Article {
  const values = settings.map((setting) => ({
    label: setting.label,
    value: valueInWords(state, setting),
    ours: Boolean(setting.ours) && isStandard(state, setting),
  }));
  return { title, explanation, rulings, ours, core, settings: values };
}

/** These rules in words, with the campaign's settings. The printed reference and the manual are both made from it. */
export function chaptersOf(state: State, rules: readonly Rule[]): Chapter[] {
  return groupsOf(rules).map(([title, members]) => ({
    title,
    articles: members.map((rule) => articleOf(state, rule)),
  }));
}
