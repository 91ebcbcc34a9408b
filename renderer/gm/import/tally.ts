// How an import of several maps or rosters fared, and the one report that says so.
import { counted, listed } from "../../../rules/basics/words";
import { announce, report } from "../ui";

export interface Tally {
  encounters: number;
  characters: number;
  /** Encounters that have lights. */
  lit: number;
  failures: string[];
  remarks: { about: string; text: string }[];
}

const MOST_NAMED = 4;

export const newTally = (): Tally => ({ encounters: 0, characters: 0, lit: 0, failures: [], remarks: [] });

/** Each remark is said once, after the names of all that it is about. */
function linesOf(remarks: Tally["remarks"]): string[] {
  return [...Map.groupBy(remarks, ({ text }) => text)].map(([text, alike]) => {
    const names = [...new Set(alike.map(({ about }) => about))];
    const named =
      names.length > MOST_NAMED
        ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]
        : names;
    return `${listed(named)}: ${text}`;
  });
}

export function tell({ encounters, characters, lit, failures, remarks }: Tally): void {
  const added = [
    ...(encounters > 0 ? [counted(encounters, "encounter")] : []),
    ...(characters > 0 ? [`${counted(characters, "character")} to the bestiary`] : []),
  ];
  const summary = [
    added.length > 0 ? `Added ${listed(added)}.` : "Nothing was imported.",
    ...(lit > 0 ? ["Maps with lights start bright, until you make them dark."] : []),
  ].join(" ");
  const lines = [...failures, ...linesOf(remarks)];
  const title = failures.length > 0 ? `${counted(failures.length, "file")} could not be read` : "Check these";
  if (lines.length > 0) report.value = { title, summary, lines };
  else announce(summary);
}
