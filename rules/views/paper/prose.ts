import { listed } from "../../basics/words";
import { type Phrase, textOf } from "../../engine/core/phrase";

/** Clauses in a row about one creature: "Odo" with "takes 8 damage" and "is down". */
interface Run {
  /** Without one, its only deed is a sentence of its own. */
  subject?: { token: string; name: string };
  deeds: string[];
  /** The token that its last deed ends on. */
  object?: string;
}

function runOf(words: Phrase): Run {
  const [subject, ...rest] = typeof words === "string" ? [] : words;
  const deed = textOf(rest).replace(/^: /, " is now ");
  if (typeof subject !== "object" || !deed.startsWith(" ")) return { deeds: [textOf(words)] };
  const last = rest.at(-1);
  return { subject, deeds: [deed.trim()], object: typeof last === "object" ? last.token : undefined };
}

function runsOf(clauses: readonly Phrase[]): Run[] {
  const runs: Run[] = [];
  for (const run of clauses.map(runOf)) {
    const last = runs.at(-1);
    if (last?.subject && last.subject.token === run.subject?.token) {
      runs[runs.length - 1] = { ...run, deeds: [...last.deeds, ...run.deeds] };
    } else runs.push(run);
  }
  return runs;
}

/** "is wounded and staggered", not "is wounded and is staggered". */
function predicateOf({ deeds }: Run): string {
  const areAllStates = deeds.every((deed) => deed.startsWith("is "));
  return listed(deeds.map((deed, index) => (areAllStates && index > 0 ? deed.slice("is ".length) : deed)));
}

const asSentence = (words: string) => (/[.!?]$/.test(words) ? words : `${words}.`);

/** One step as sentences: "Wren hits Raider 2, who takes 9 damage and dies." */
export function sentencesOf(clauses: readonly Phrase[]): string[] {
  const sentences: string[] = [];
  let object: string | undefined;
  for (const run of runsOf(clauses)) {
    const { subject } = run;
    const goesOn = subject !== undefined && subject.token === object;
    if (goesOn) sentences.push(`${sentences.pop()}, who ${predicateOf(run)}`);
    else sentences.push(subject ? `${subject.name} ${predicateOf(run)}` : predicateOf(run));
    object = goesOn ? undefined : run.object;
  }
  return sentences.map(asSentence);
}

/** Misses in a row are one sentence: "Odo misses Wolf, and Wolf misses Wren." */
export function together(misses: readonly string[]): string {
  const clauses = misses.map((sentence) => sentence.replace(/\.$/, ""));
  const last = clauses.pop();
  return clauses.length > 0 ? `${clauses.join(", ")}, and ${last}.` : `${last}.`;
}
