import { Refusal } from "../../basics/refusal";
import { iconFor } from "../../games/classic/library/icons";
import { sheetSchema } from "../../games/classic/sheet";
import { isOwnBody } from "../../games/classic/weapon-names";
import { profile, profileSchema } from "../../records/character";
import { featureSchema } from "../../records/features/feature";
import { sizeNamed } from "../../records/sizes";
import { LONGEST_PASTE, type Passage, type Reading } from "../paste";
import { type Draft, emptyDraft, type Head, type Span } from "./draft";
import { withoutMisprints } from "./misprints";
import { readModernBody } from "./modern-body";
import { readModernHead } from "./modern-figures";
import { findModernHeads } from "./modern-head";
import { findName, type Name } from "./names";
import { readOldHead } from "./old-figures";
import { findOldHeads } from "./old-head";
import { plainText } from "./plain-text";
import { withTablesUnfolded } from "./tables";

const MOST_BLOCKS = 5_000;
const LONGEST_BLOCK = 90_000;
const MOST_DIGITS = 300;

interface Block extends Span {
  read(draft: Draft, to: number): void;
}

/** Where a block starts that is too damaged to be read. It must not lend its attacks to another. */
function strayIn(text: string, { from, to }: Span): number | undefined {
  const part = text.slice(from, to);
  const secondActions = [...part.matchAll(/^(?:# )?Actions$/gim)][1]?.index ?? Infinity;
  const head = /^(?:Armou?r Class|Hit Points|Hit Dice|AC|HP|HD)[:.]?\s-?\d+(?:$|[*+]| [([]| Init)/m.exec(
    part,
  );
  const start = Math.min(secondActions, head?.index ?? Infinity);
  return start < Infinity ? from + start : undefined;
}

function findBlocks(text: string): Block[] {
  const modern = findModernHeads(text);
  const old = findOldHeads(text);
  if (Math.max(modern.length, old.length) > MOST_BLOCKS)
    throw new Refusal(
      `That is more than ${MOST_BLOCKS.toLocaleString("en")} stat blocks. Take it in smaller parts.`,
    );
  const isTaken = (head: Head) => modern.some(({ from, to }) => head.from < to && from < head.to);
  const blocks: Block[] = [
    ...modern.map((head) => ({
      ...head,
      read(draft: Draft, to: number) {
        readModernHead(draft, head);
        readModernBody(draft, text, { from: head.to, to: strayIn(text, { from: head.to, to }) ?? to });
      },
    })),
    ...old
      .filter((head) => !isTaken(head))
      .map((head) => ({ ...head, read: (draft: Draft) => readOldHead(draft, head) })),
  ];
  return blocks.sort((a, b) => a.from - b.from);
}

/** Cuts the text wherever a span starts or ends. What is by hand is so, whatever else takes it in. */
function passagesOf(text: string, whole: Span, understood: Span[], byHand: Span[] = []): Passage[] {
  const edges = [whole, ...understood, ...byHand].flatMap(({ from, to }) => [from, to]);
  const cuts = [...new Set(edges)].filter((at) => at >= whole.from && at <= whole.to).sort((a, b) => a - b);
  return cuts.slice(1).map((to, index) => {
    const from = cuts[index] ?? to;
    const isIn = (spans: Span[]) => spans.some((span) => span.from <= from && to <= span.to);
    return {
      text: text.slice(from, to),
      understood: isIn(understood) && !isIn(byHand),
      byHand: isIn(byHand),
    };
  });
}

function notesOf(text: string, whole: Span, understood: Span[], byHand: Span[]): string {
  return passagesOf(text, whole, understood, byHand)
    .filter((passage) => !passage.understood && /[\p{L}\p{N}]/u.test(passage.text))
    .map((passage) =>
      passage.text
        .replace(/^# /gm, "")
        .replace(/^[\s,;.]+/, "")
        .trimEnd(),
    )
    .join("\n");
}

/** Leaves out, with a remark, each figure that no sheet can hold. */
function soundSheet({ sheet, remarks }: Draft) {
  const faults = sheetSchema.safeParse(sheet).error?.issues ?? [];
  const isAtFault = (...path: PropertyKey[]) =>
    faults.some((fault) => path.every((key, index) => fault.path[index] === key));
  const weapons = sheet.weapons
    .filter((_, index) => !isAtFault("weapons", index))
    .slice(0, 100)
    .map((each) =>
      isOwnBody(each.name, sheet.kind ?? "", each.magical) ? { ...each, natural: true } : each,
    );
  const kept = Object.entries(sheet).filter(([key]) => !isAtFault(key));
  for (const key of new Set(faults.map(({ path }) => String(path[0]))))
    remarks.push(`A figure under “${key}” is past what a sheet can hold, and was left out.`);
  return { sheet: sheetSchema.parse({ ...Object.fromEntries(kept), weapons }), isWhole: faults.length === 0 };
}

function readBlock(text: string, block: Block, name: Name | undefined, whole: Span): Reading {
  if (whole.to - whole.from > LONGEST_BLOCK)
    throw new Refusal(
      `Too much other text comes with ${name?.name ?? "a stat block"}. Paste the stat blocks without it.`,
    );
  const draft = emptyDraft(name?.name);
  block.read(draft, whole.to);
  const { remarks, understood } = draft;
  if (name) understood.push(name);
  else remarks.push("No name was found.");
  if (strayIn(text, { from: whole.from, to: block.from }) !== undefined)
    remarks.push("Part of another stat block comes before this one. It is in the GM notes.");
  if (strayIn(text, { from: block.to, to: whole.to }) !== undefined)
    remarks.push("Part of another stat block follows this one. It is in the GM notes.");
  if (draft.sheet.speed === undefined) remarks.push("No speed was found, so it is 30 ft.");
  if (draft.sheet.weapons.length === 0) remarks.push("No attack was found.");

  const { sheet, isWhole } = soundSheet(draft);
  const features = draft.features
    .flatMap((feature) => featureSchema.safeParse(feature).data ?? [])
    .slice(0, 100);
  if (features.length < draft.features.length)
    remarks.push("An action has a figure past what a sheet can hold, and was left out.");
  const isSound = isWhole && features.length === draft.features.length;
  const title = name?.name.slice(0, 200) ?? "Pasted foe";
  const foe = profile({
    name: title,
    ...sizeNamed(draft.size),
    portrait: { icon: iconFor(title, sheet.kind.toLowerCase()) },
    darkvision: draft.darkvision && Math.min(draft.darkvision, 1_000),
    gear: draft.gear,
    gmNotes: notesOf(text, whole, isSound ? understood : [], draft.byHand),
    sheet,
    features,
  });
  return {
    profile: profileSchema.parse(foe),
    passages: passagesOf(text, whole, [...understood, ...draft.partly], draft.byHand),
    remarks,
  };
}

/** Every creature in a text. All of the text is either understood or in some creature's GM notes. */
export function readStatBlocks(pasted: string): Reading[] {
  if (pasted.length > LONGEST_PASTE)
    throw new Refusal(
      `That is more than ${LONGEST_PASTE.toLocaleString("en")} characters. Take it in smaller parts.`,
    );
  const text = withoutMisprints(withTablesUnfolded(plainText(pasted)));
  if (text.match(/\d+/g)?.some((number) => number.length > MOST_DIGITS))
    throw new Refusal(`That holds a number of more than ${MOST_DIGITS} digits. Take it out, and try again.`);
  const blocks = findBlocks(text);
  if (blocks.length === 0)
    throw new Refusal(
      "No stat block was found. One needs an armor class, hit points or hit dice, and a speed or an attack.",
    );
  const names = blocks.map(({ from }, index) =>
    findName(text, { from: blocks[index - 1]?.to ?? 0, to: from }),
  );
  const starts = blocks.map(({ from }, index) => (index === 0 ? 0 : (names[index]?.from ?? from)));
  return blocks.map((block, index) =>
    readBlock(text, block, names[index], { from: starts[index] ?? 0, to: starts[index + 1] ?? text.length }),
  );
}
