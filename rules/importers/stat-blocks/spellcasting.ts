import { type Edition, spellNamed } from "../../games/classic/library/spell-list";
import type { Feature, Step } from "../../records/features/feature";
import { everyStepIn } from "../../records/features/nesting";
import { costOf, limitsOf } from "../prose/limits";
import { sentencesIn } from "../prose/wording";
import { byHandAt, type Draft, numberIn, oneLine } from "./draft";
import type { Entry } from "./entries";

const LIST_HEAD =
  /(cantrips(?: \(at will\))?|at[ -]will|(?:\d\w\w-)?\d\w\w[ -]level \(\d+ (?:\d\w\w[ -]level )?slots?\)|\d+ ?(?:\/|per) ?(?:day|long rest)(?: each)?) ?:/gi;
/** "The mephit can innately cast blur, requiring…", "The mage casts Counterspell or Shield in response…". */
const NAMED_SPELLS =
  /^(?!If |When|While |As )[^.,]{1,70}? (?:(?:can )?(?:innately )?casts?|uses Spellcasting to cast) (?:the )?([^.]+?)(?: spell| cantrips?)?( on itself)?(?: on that creature| at will)?(?:,? (?:(?:without )?requiring|without expending a spell slot|using|in response)(?:(?!, and (?!using))[^.])*|(, and it can fly up to half its Fly Speed))?\.(?: Its innate spell ?casting ability is \w+\.)?( [^.]{1,40} can't take this action again until the start of its next turn\.)?$/i;

/** Brackets that make it another spell than the stock's. */
const CHANGES_IT = /\([^()]*(?:damage|\dd\d)/i;

function onSelf(spell: Feature): Feature {
  // What it would do to a foe is not what it does to its caster.
  if (spell.activity?.aim === "foe") {
    const isAway = everyStepIn(spell).some(({ kind }) => kind === "banish");
    const steps: Step[] = [
      isAway
        ? { kind: "banish", on: "self" }
        : { kind: "by-hand", text: `It casts ${spell.name} on itself.` },
    ];
    return { ...spell, activity: { cost: spell.activity.cost, aim: "self", steps } };
  }
  if (spell.activity?.aim !== "ally") return spell;
  const { range, targets, higherTargets, ...activity } = spell.activity;
  return { ...spell, activity: { ...activity, aim: "self" } };
}

/** An entry whose save DC is not the sheet's gives its own to each spell. */
function withDifficulty({ sheet }: Draft, opening: string, spell: Feature): Feature {
  const difficulty = numberIn(opening, /save DC (\d+)/i);
  if (difficulty === undefined || difficulty - 8 === sheet.spellAttack) return spell;
  const own = structuredClone(spell);
  for (const step of everyStepIn(own)) if (step.kind === "save") step.difficulty ??= String(difficulty);
  return own;
}

function spellsIn(list: string, edition: Edition): { known: Feature[]; unknown: string[] } {
  const [sentence = ""] = list.split(/\. | \*? ?The \w+ casts/);
  const read = sentence
    .split(/,(?![^(]*\))/)
    .flatMap((words) => (spellNamed(words.replace(/\(.*/, "")) ? words : words.split(/\b(?:or|and) /)))
    .map((words) => {
      const name = words.replace(/(?:[(.•*]| -).*/, "").trim();
      const spell = CHANGES_IT.test(words) ? undefined : spellNamed(name, edition);
      const castAt = numberIn(words, /level (\d) version|(\d)\w\w[ -]level/i);
      const cast = spell && castAt ? { ...spell, castAt } : spell;
      return {
        name: spell ? name : words.replace(/[.•*].*/, "").trim(),
        spell: cast && /self only/i.test(words) ? onSelf(cast) : cast,
      };
    });
  return {
    known: read.flatMap(({ spell }) => spell ?? []),
    unknown: read.filter(({ name, spell }) => name && !spell).map(({ name }) => name),
  };
}

const atWill = (spell: Feature): Feature => (spell.level ? { ...spell, atWill: true } : spell);

function readCaster({ sheet }: Draft, opening: string): void {
  const difficulty = numberIn(opening, /save DC (\d+)/i);
  sheet.spellAttack ??= difficulty === undefined ? numberIn(opening, /([+-]\d+) to hit/i) : difficulty - 8;
  sheet.level = numberIn(opening, /(\d+)\w\w[ -]level spellcaster/i) ?? sheet.level;
}

const SETS_TERMS = /\b(?:while|if|when|whenever|unless|instead|bonus action|points?|damage)\b/i;

/** The sentences before and after the lists that say more than which spells it has. */
function termsIn(opening: string, lastList: string): string[] {
  const sentences = [...sentencesIn(opening), ...sentencesIn(lastList).slice(1)];
  return sentences.map(({ text }) => text).filter((text) => SETS_TERMS.test(text));
}

function readLists(draft: Draft, { name, body }: Entry, edition: Edition): string[] | undefined {
  const [opening = "", ...lists] = oneLine(body).split(LIST_HEAD);
  if (lists.length === 0 || !/spell/i.test(opening)) return undefined;
  readCaster(draft, opening);
  const always = /can cast ([^.]+) at will/.exec(opening)?.[1];
  if (always) lists.push("at will", always);
  const counts: number[] = [];
  const unknown: string[] = [];
  for (let index = 0; index < lists.length; index += 2) {
    const slots = numberIn(lists[index], /\((\d+) .*slot/i);
    const daily = numberIn(lists[index], /(\d+) ?(?:\/|per) ?(?:day|long)/i);
    if (slots) counts[(numberIn(lists[index], /(\d)\w\w[ -]level/i) ?? 1) - 1] = slots;
    const spells = spellsIn(lists[index + 1] ?? "", edition);
    const limited = (spell: Feature): Feature =>
      daily ? { ...spell, uses: { count: daily, refill: "day" } } : atWill(spell);
    const known = spells.known.map((spell) => withDifficulty(draft, opening, spell));
    draft.features.push(...known.map((spell) => (slots === undefined ? limited(spell) : spell)));
    unknown.push(...spells.unknown);
  }
  if (counts.length > 0)
    draft.features.push({
      name: "Spell slots",
      slots: {
        counts: Array.from(counts, (count) => count ?? 0),
        refill: /short/i.test(opening) ? "short-rest" : "day",
      },
    });
  if (unknown.length > 0)
    draft.features.push({
      name,
      activity: { aim: "self", steps: [{ kind: "by-hand", text: `It may cast ${unknown.join(", ")}.` }] },
    });
  const terms = termsIn(opening, lists.at(-1) ?? "");
  if (terms.length > 0) draft.features.push(byHandAt("fight-start", name, terms.join(" ")));
  return [...unknown, ...terms];
}

/** The spell as one entry casts it: at that entry's cost, and from its uses. */
function castBy({ name, section }: Pick<Entry, "name" | "section">, spell: Feature, more: Step[]): Feature {
  const { activity } = spell;
  const renamed = section === "legendary actions" &&
    name !== spell.name && { name: `${name}: ${spell.name}` };
  return {
    ...spell,
    ...renamed,
    ...(activity && { activity: { ...activity, ...costOf(section), steps: [...activity.steps, ...more] } }),
  };
}

function readNamed(draft: Draft, entry: Entry, edition: Edition): string[] | undefined {
  const body = oneLine(entry.body);
  const [, list = "", onItself, flies, onceARound] = NAMED_SPELLS.exec(body) ?? [];
  const { uses = onceARound ? { count: 1, refill: "turn" as const } : undefined, spends } = limitsOf(
    entry.terms,
    entry.section,
  );
  const own = draft.features.filter(
    ({ kind, activity }) => kind === "spell" && activity?.steps.length && !activity.cost,
  );
  const isCantrip = /^(?:a|one of (?:its|his|her))$/.test(list) && /cantrip/.test(body);
  const isAny = isCantrip || list.startsWith("a spell from its list");
  const { known, unknown } = isAny
    ? { known: own.filter(({ level }) => !level || !isCantrip), unknown: [] }
    : spellsIn(list, edition);
  if (known.length === 0 || unknown.length > 0) return undefined;
  readCaster(draft, body);
  const isShared = uses && known.length > 1 && !spends;
  if (isShared) draft.features.push({ name: entry.name, uses });
  const limits = isShared
    ? { spends: { pool: entry.name, count: 1 } }
    : { ...(uses && { uses }), ...(spends && { spends }) };
  const more: Step[] = flies ? [{ kind: "move", amount: "half fly" }] : [];
  for (const each of known) {
    const spell = withDifficulty(draft, body, onItself ? onSelf(each) : each);
    draft.features.push({ ...castBy(entry, isAny || uses ? spell : atWill(spell), more), ...limits });
  }
  return [];
}

/** Adds the spells that an entry casts. Undefined if it is no such entry, and else the words that are left to the GM. */
export function readSpellcasting(draft: Draft, entry: Entry, edition: Edition): string[] | undefined {
  return readLists(draft, entry, edition) ?? readNamed(draft, entry, edition);
}
