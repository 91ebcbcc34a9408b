import type { Summary, Table } from "../../engine/forms/summary";

/** The words by which an injury's name tells where it is. */
const PARTS = {
  head: /\b(head|face|eyes?|ears?|hearing|jaw|skull|nose|neck|mind)\b/i,
  hand: /\b(hands?|fingers?|thumb|wrist)\b/i,
  arm: /\b(arms?|shoulder|elbow)\b/i,
  foot: /\b(foot|feet|toes?|ankle)\b/i,
  leg: /\b(legs?|knee|thigh|shin|hip)\b/i,
};

export type BodyPart = keyof typeof PARTS | "body";

export interface Body {
  calledShots: Record<string, string>;
  /** One for each row of `injuries`. */
  marks: { part: BodyPart; isLeft: boolean }[];
  injuries?: Table;
}

function partNamedIn(words: string): BodyPart {
  const parts = Object.keys(PARTS) as (keyof typeof PARTS)[];
  return parts.find((part) => PARTS[part].test(words)) ?? "body";
}

/** Nothing, unless a rule in use cares where a blow lands. */
export function bodyOf({ tables, calledShots }: Pick<Summary, "tables" | "calledShots">): Body | undefined {
  const injuries = tables.find(({ places }) => places);
  if (!injuries && !calledShots) return undefined;
  const marks = (injuries?.places ?? []).map((words) => ({
    part: partNamedIn(words),
    isLeft: /\bleft\b/i.test(words),
  }));
  return { calledShots: calledShots ?? {}, marks, injuries };
}
