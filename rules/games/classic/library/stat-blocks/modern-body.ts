import { flattened } from "../../../../records/features/nesting";
import { QUICK_DEEDS } from "../../terms";
import { readAttack } from "./attacks";
import { type Draft, oneLine, type Span, wordsIn } from "./draft";
import { type Entry, findEntries } from "./entries";
import { readMultiattack } from "./multiattack";
import { readSaveAction, usesOf } from "./save-actions";
import { readSpellcasting } from "./spellcasting";

const LONGEST_NOTE = 2_000;
const ATTACK_SECTION = /^(?:traits|actions|bonus actions)$/;
const PREFIXES: Record<string, string> = {
  reactions: "Reaction",
  "bonus actions": "Bonus action",
  "legendary actions": "Legendary",
  "lair actions": "Lair",
};

const noteOf = ({ body }: Entry) => oneLine(body).slice(0, LONGEST_NOTE);

function listTrait(draft: Draft, entry: Entry): void {
  const { name, terms, section } = entry;
  const title = `${name}${terms && ` (${terms})`}`;
  draft.sheet.traits.push({
    name: PREFIXES[section] ? `${PREFIXES[section]}: ${title}` : title,
    note: noteOf(entry),
  });
}

function takeAttack(draft: Draft, entry: Entry): boolean {
  const attack = ATTACK_SECTION.test(entry.section) ? readAttack(entry) : undefined;
  if (!attack) return false;
  const { weapon, length, isHarmless, isWhole, remarks } = attack;
  draft.remarks.push(...remarks);
  const isAlone = isHarmless && usesOf(entry.terms).uses !== undefined;
  draft.sheet.weapons.push({
    ...weapon,
    note: weapon.note?.slice(0, LONGEST_NOTE),
    ...(isAlone && { timesInAction: 0 }),
  });
  if (isWhole) draft.understood.push(entry);
  else draft.partly.push({ from: entry.from, to: entry.bodyFrom + length });
  return true;
}

function takeSaveAction(draft: Draft, entry: Entry): boolean {
  const isAction = entry.section !== "traits" || /recharge/i.test(entry.terms);
  const feature = isAction ? readSaveAction(entry) : undefined;
  const outcomes = flattened(feature?.activity.steps ?? []).slice(1);
  const dealsDamage =
    /(?:taking|takes?|deals|dealing|Failure:) \d[^.]{0,60}damage/.test(entry.body) &&
    /sav(?:e|ing)\b|attack/i.test(entry.body);
  if (isAction && dealsDamage && !outcomes.some(({ kind }) => kind === "damage"))
    draft.remarks.push(`The damage of ${entry.name} was not read.`);
  if (!feature || (outcomes.length === 0 && feature.activity.aim === "foe")) return false;
  const isOnlyDamage = outcomes.length > 0 && outcomes.every(({ kind }) => kind === "damage");
  const isWhole =
    isOnlyDamage &&
    feature.activity.cost !== "free" &&
    !/\b(?:if|until|while|also)\b/i.test(entry.body) &&
    entry.body.length < 320;
  if (!isWhole) feature.activity.steps.push({ kind: "by-hand", text: noteOf(entry) });
  draft.features.push(feature);
  if (isWhole) draft.understood.push(entry);
  else draft.partly.push({ from: entry.from, to: entry.bodyFrom });
  return true;
}

/** "It can Disengage or Hide as a bonus action", with no strings attached. */
function takeQuickDeeds(draft: Draft, entry: Entry): boolean {
  const { section, body } = entry;
  const isBonus = section === "bonus actions" || /bonus action/i.test(body);
  const deeds = wordsIn(body, QUICK_DEEDS);
  if (!isBonus || deeds.length === 0 || entry.terms || /\b(?:while|when|if|after)\b|\. +\w/i.test(body))
    return false;
  draft.features.push({ name: entry.name, passives: [{ kind: "bonus-action", actions: deeds }] });

  draft.understood.push(entry);
  return true;
}

/** "Breath Weapons (Recharge 5-6)" gives its terms to the breaths that it lists. */
function withSharedTerms(entries: Entry[]): Entry[] {
  let shared = "";
  return entries.map((entry) => {
    if (/^breath weapons?$/i.test(entry.name)) shared = entry.terms;
    return /breath$/i.test(entry.name) && !entry.terms ? { ...entry, terms: shared } : entry;
  });
}

/** Remarks on the attacks that made no weapon. Those of reactions and legendary actions are listed as traits. */
function checkAttacks({ sheet, remarks }: Draft, body: string, entries: Entry[]): void {
  const hitsIn = (text: string) => text.match(/(?<!to )\bHit:/g)?.length ?? 0;
  const listed = entries.filter(({ section }) => !ATTACK_SECTION.test(section));
  if (hitsIn(body) > sheet.weapons.length + hitsIn(listed.map((entry) => entry.body).join(" ")))
    remarks.push(
      "The text has another attack, which was not taken as this creature’s. It is in the GM notes.",
    );
}

/** Reads traits and actions. */
export function readModernBody(draft: Draft, text: string, body: Span): void {
  const { headings, entries } = findEntries(text, body);
  draft.understood.push(...headings);
  const multiattack = entries.find(({ name }) => /^multi-?attack/i.test(name));
  for (const entry of withSharedTerms(entries).filter(({ from }) => from !== multiattack?.from)) {
    const casts = /spellcasting/i.test(entry.name);
    if (casts) readSpellcasting(draft, entry.body);
    if (casts || !(takeAttack(draft, entry) || takeSaveAction(draft, entry) || takeQuickDeeds(draft, entry)))
      listTrait(draft, entry);
  }
  checkAttacks(draft, text.slice(body.from, body.to), entries);
  const { sheet } = draft;
  if (sheet.traits.some(({ name }) => /^(?:Magic|Angelic|Hellish) Weapons/.test(name)))
    for (const weapon of sheet.weapons) weapon.magical = true;
  if (multiattack) {
    sheet.multiattack = readMultiattack(multiattack.body, sheet.weapons);
    const isWhole = sheet.multiattack && !/\buses?\b|\bif\b|replace|cast|form|\. \w/i.test(multiattack.body);
    if (!sheet.multiattack) {
      listTrait(draft, multiattack);
      draft.remarks.push("Multiattack was read as one attack. Check it.");
    } else if (isWhole) draft.understood.push(multiattack);
    else draft.partly.push({ from: multiattack.from, to: multiattack.bodyFrom });
  }
}
