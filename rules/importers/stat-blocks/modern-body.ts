import type { Edition } from "../../games/classic/library/spell-list";
import { modifierOf } from "../../games/classic/numbers";
import type { Feature } from "../../records/features/feature";
import { everyStepIn } from "../../records/features/nesting";
import { readFeature } from "../prose";
import { costOf, LEGENDARY_POOL, limitsOf } from "../prose/limits";
import type { Context } from "../prose/reading";
import { selfPattern } from "../prose/self";
import { countOf } from "../prose/wording";
import { type Attack, readAttack } from "./attacks";
import { byHandAt, type Draft, oneLine, type Span } from "./draft";
import { type Entry, findEntries } from "./entries";
import { readMultiattack } from "./multiattack";
import { asActivity, readRider } from "./riders";
import { readSpellcasting } from "./spellcasting";
import { applyTermsOfUse } from "./terms-of-use";

const ATTACK_SECTION = /^(?:traits|actions|bonus actions)$/;
const USUAL_LEGENDARY_ACTIONS = 3;
const LEGENDARY_COUNT =
  /(?:take|has|gets|use) (?:up to )?(\d|one|two|three|four|five) legendary action|Legendary Action(?: Uses: |s \()(\d)/i;

/** Marks an entry for the preview: all of it, or its name and so much of its body. The rest may be by hand. */
function mark(draft: Draft, entry: Entry, isWhole: boolean, played: number, isByHand: boolean): void {
  const end = played > 0 ? entry.bodyFrom + played : entry.from;
  if (isWhole) draft.understood.push(entry);
  else if (played > 0) draft.partly.push({ from: entry.from, to: end });
  if (isByHand) draft.byHand.push({ from: end < entry.to ? end : entry.from, to: entry.to });
}

function markSpells(draft: Draft, entry: Entry, unknown: string[]): void {
  draft.partly.push(entry);
  for (const name of unknown.filter((each) => entry.body.includes(each))) {
    const from = entry.bodyFrom + entry.body.indexOf(name);
    draft.byHand.push({ from, to: from + name.length });
  }
}

function takeAttack(draft: Draft, entry: Entry, attack: Attack, context: Context): void {
  const { weapon, length, description, remarks } = attack;
  const { feature, isWhole, played, several } = readRider(attack, context);
  const limits = limitsOf(entry.terms, entry.section);
  draft.remarks.push(...remarks);
  if (several || limits.uses || !ATTACK_SECTION.test(entry.section))
    draft.features.push({
      name: entry.name,
      ...limits,
      activity: { ...asActivity(weapon, feature, several), ...costOf(entry.section) },
    });
  else draft.sheet.weapons.push({ ...weapon, ...(feature && { features: [feature] }) });
  const saysMore = description || (entry.terms && !limits.uses);
  mark(draft, entry, isWhole && !saysMore, length + played, !isWhole);
}

/** "makes one claw attack or uses its Fling" is two things that it may do. */
function choicesIn({ name, body, section }: Entry): { name: string; body: string }[] {
  const choice = /^(.* )(makes one [\w ]+?) or (uses (?:its )?[\w ]+|[\w ]+ attack)\.$/.exec(
    oneLine(body).replace(/\b(makes|or) an? /g, "$1 one "),
  );
  const [, subject, first, second = ""] = (section === "legendary actions" && choice) || [];
  if (!first) return [{ name, body }];
  const blow = /\battack\b/.test(first) ? first : `${first} attack`;
  return [blow, second.startsWith("uses") ? second : `makes one ${second.replace(/^one /, "")}`].map(
    (deed) => ({
      name: `${name}: ${deed.replace(/^(?:makes one|uses its|uses) (?:attack with its )?| attack$/g, "")}`,
      body: `${subject}${deed}.`,
    }),
  );
}

function takeFeature(draft: Draft, entry: Entry, context: Context, pool?: Entry): void {
  const { terms, section } = entry;
  const readings = choicesIn(entry).map(({ name, body }) => {
    const isTaken = section === "legendary actions" && draft.features.some((each) => each.name === name);
    const title = isTaken ? `Legendary ${name}` : name;
    return readFeature(terms ? `${title} (${terms})` : title, body, { ...context, section });
  });
  const spends = pool && { spends: { pool: pool.name, count: 1 } };
  draft.features.push(...readings.map(({ feature }): Feature => ({ ...feature, ...spends })));
  const steps = readings.flatMap(({ feature }) => everyStepIn(feature));
  const namesDamage = /(?:taking|Failure:) \d[^.]{0,60}damage/.test(entry.body);
  if (namesDamage && !steps.some(({ kind }) => kind === "damage"))
    draft.remarks.push(`The damage of ${entry.name} was not read.`);
  const isPlayed = readings.every(
    ({ isWhole, played }) => isWhole && played > 0 && (readings.length > 1 || played === entry.body.length),
  );
  mark(
    draft,
    entry,
    isPlayed,
    readings.length === 1 ? (readings[0]?.played ?? 0) : 0,
    readings.some(({ isWhole }) => !isWhole),
  );
}

function takeMultiattack(draft: Draft, entry: Entry, context: Context): void {
  const unread = readMultiattack(draft, entry.body, context.self);
  // "If both attacks hit…" is a trait in all but its place.
  const more = readFeature(entry.name, unread, { ...context, section: "traits" });
  const isTrait = unread.startsWith("If ") && more.isWhole && more.played > 0;
  if (isTrait) draft.features.push(more.feature);
  const text = isTrait ? "" : unread;
  if (text) draft.features.push(byHandAt("turn-start", entry.name, text));
  if (text && draft.sheet.multiattack === 1)
    draft.remarks.push("Multiattack was read as one attack. Check it.");
  mark(draft, entry, !text, entry.body.indexOf(text.slice(0, 20)), text !== "");
}

function takeNameless(draft: Draft, text: string, span: Span): void {
  draft.features.push(byHandAt("turn-start", "Unnamed rule", oneLine(text.slice(span.from, span.to))));
  draft.byHand.push(span);
}

/** "Breath Weapons (Recharge 5-6)" lends its one use to the breaths that follow it. */
const isPool = ({ body, terms, section }: Entry) =>
  /^[^.]* uses one of the following [\w ]+[.:] *$/.test(body) && limitsOf(terms, section).uses !== undefined;

/** The entry with uses that ends by announcing this one, among others of its kind. */
function poolOf(entries: Entry[], entry: Entry): Entry | undefined {
  const upToIt = entries.slice(0, entries.indexOf(entry) + 1);
  const head = upToIt.findLast(({ terms }) => terms);
  if (!head || head === entry || !limitsOf(head.terms, head.section).uses) return undefined;
  const isOption = ({ name, body }: Entry) =>
    /\b(?:exhales|breathes)\b/.test(body) || head.name.includes(name.split(" ").at(-1) ?? name);
  const announces = isPool(head) || /: *$/.test(head.body);
  return announces && upToIt.slice(upToIt.indexOf(head) + 1).every(isOption) ? head : undefined;
}

/** Remarks on an attack that the text has, and that no entry took. */
function checkAttacks({ remarks }: Draft, body: string, taken: number): void {
  if ((body.match(/(?<!to )\bHit:/g)?.length ?? 0) > taken)
    remarks.push(
      "The text has another attack, which was not taken as this creature’s. It is in the GM notes.",
    );
}

const isNamedMultiattack = ({ name }: Entry) => /^multi[- ]?attack/i.test(name);

/** It may have any name. One that has only so many uses is an action of its own. */
const readsAsMultiattack = ({ body, terms, section }: Entry) =>
  section === "actions" &&
  !limitsOf(terms, section).uses &&
  /^[^.]{1,50} makes (?:two|three|four|five|six) [^.]*attacks/.test(body);

const athleticsOf = ({ sheet }: Draft) =>
  sheet.skills?.find(({ skill }) => skill === "athletics")?.bonus ?? modifierOf(sheet.strength);

/** Reads traits and actions. Multiattack and legendary actions come last, since they name the others. */
export function readModernBody(draft: Draft, text: string, body: Span): void {
  const { headings, entries, nameless } = findEntries(text, body);
  const whole = text.slice(body.from, body.to);
  const edition: Edition = /Attack\sRoll:|Saving\sThrow:\sDC/.test(whole) ? "2024" : "2014";
  const attacks = new Map(entries.map((entry) => [entry, readAttack(entry)]));
  const weapons = [...attacks.values()].flatMap((attack) => {
    const { name = "", kind, range, reach = 5 } = attack?.weapon ?? {};
    const feet = kind === "melee" ? reach : (range?.long ?? reach);
    return attack ? { name, feet, isMelee: kind !== "ranged" } : [];
  });
  const self = selfPattern(
    draft.name,
    entries.map((entry) => entry.body),
    draft.sheet.kind,
  );
  const context = {
    section: "actions",
    name: draft.name,
    self,
    size: draft.size,
    speed: draft.sheet.speed,
    athletics: athleticsOf(draft),
    weapons,
    features: draft.features,
  };
  const multiattack = entries.find(isNamedMultiattack) ?? entries.find(readsAsMultiattack);
  draft.understood.push(...headings);

  for (const entry of entries.filter((each) => each !== multiattack)) {
    const attack = attacks.get(entry);
    const unknownSpells = attack ? undefined : readSpellcasting(draft, entry, edition);
    if (attack) takeAttack(draft, entry, attack, context);
    else if (unknownSpells) markSpells(draft, entry, unknownSpells);
    else if (isPool(entry))
      draft.features.push({ name: entry.name, ...limitsOf(entry.terms, entry.section) });
    else takeFeature(draft, entry, context, poolOf(entries, entry));
  }
  if (multiattack) takeMultiattack(draft, multiattack, context);
  for (const span of nameless) takeNameless(draft, text, span);
  applyTermsOfUse(draft, entries);
  if (draft.features.some(({ spends }) => spends?.pool === LEGENDARY_POOL)) {
    const count = LEGENDARY_COUNT.exec(oneLine(whole))?.slice(1).find(Boolean);
    draft.features.push({
      name: LEGENDARY_POOL,
      uses: { count: count ? countOf(count.toLowerCase()) : USUAL_LEGENDARY_ACTIONS, refill: "turn" },
    });
  }
  checkAttacks(draft, whole, weapons.length);
}
