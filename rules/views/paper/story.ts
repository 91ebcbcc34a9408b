import type { LogEvent, TvWitness } from "../../engine/core/log";
import { type Phrase, textOf } from "../../engine/core/phrase";
import type { State } from "../../engine/core/state";
import { campaignOf, openEncounter } from "../../records/lookup";
import { withLastSeen } from "../tv/news";
import { type PlayerKnowledge, playerKnowledgeOf } from "../tv/player-view";
import type { Reader } from "./print-order";
import { sentencesOf, together } from "./prose";
import { gmClauses, playersClauses } from "./story-clauses";

/** A story goes back so many steps at most. */
export const MOST_STEPS_TOLD = 10_000;

export interface Passage {
  /** "Round 2". */
  heading?: string;
  sentences: string[];
}

/** One visit to an encounter. */
export interface StoryChapter {
  title: string;
  day: number;
  passages: Passage[];
}

/** What one step adds to the story. */
interface Entry {
  chapter: Omit<StoryChapter, "passages"> & { encounter: string };
  /** It starts a passage. */
  heading?: string;
  sentences: string[];
  isMiss: boolean;
  tv?: TvWitness;
}

/** So many misses in a row share a sentence. */
const MOST_MISSES = 3;

function sentencesIn(entries: readonly Entry[]): string[] {
  const telling = entries.filter(({ sentences }) => sentences.length > 0);
  const groups = partsOf(
    telling,
    ({ isMiss }, part) => !isMiss || !part[0].isMiss || part.length === MOST_MISSES,
  );
  return groups.flatMap((group) => {
    const sentences = group.flatMap((entry) => entry.sentences);
    return group.length > 1 ? together(sentences) : sentences;
  });
}

type Part<Item> = [Item, ...Item[]];

/** Splits a list before each item that `starts` a new part. */
function partsOf<Item>(
  items: readonly Item[],
  starts: (item: Item, part: Part<Item>) => boolean,
): Part<Item>[] {
  const parts: Part<Item>[] = [];
  for (const item of items) {
    const last = parts.at(-1);
    if (last && !starts(item, last)) last.push(item);
    else parts.push([item]);
  }
  return parts;
}

/** Writes a campaign's story from its steps, oldest first. The players get only what the TV showed, or would have. */
export class Chronicle {
  readonly #entries: Entry[] = [];
  /** The campaign before the next step. */
  #state?: State;
  #knowledge?: PlayerKnowledge;

  constructor(private readonly reader: Reader) {}

  get chapters(): StoryChapter[] {
    const entries = this.reader === "gm" ? this.#entries : this.#witnessed();
    return partsOf(entries, (entry, [first]) => entry.chapter.encounter !== first.chapter.encounter)
      .map((visit) => {
        const { title, day } = visit[0].chapter;
        const passages = partsOf(visit, ({ heading }) => heading !== undefined)
          .map((passage) => ({ heading: passage[0].heading, sentences: sentencesIn(passage) }))
          .filter(({ sentences }) => sentences.length > 0);
        return { title, day, passages };
      })
      .filter(({ passages }) => passages.length > 0);
  }

  /** `state` is the campaign after the step. */
  add(state: State, events: readonly LogEvent[]): void {
    if (events.length > 0) {
      const clauses = this.reader === "gm" ? gmClauses(events) : playersClauses(this.#knownIn(state), events);
      this.#write(state, events, clauses);
    }
    this.#state = state;
  }

  /**
   * Leaves out what was played while the TV showed another encounter. What was played with the TV closed is a
   * rehearsal, unless the TV has shown that encounter or the campaign does without one.
   */
  #witnessed(): Entry[] {
    const shown = new Set(
      this.#entries.filter(({ tv }) => tv === "here").map(({ chapter }) => chapter.encounter),
    );
    return this.#entries.filter(({ tv, chapter }) =>
      tv === "closed" ? shown.size === 0 || shown.has(chapter.encounter) : tv !== "elsewhere",
    );
  }

  #knownIn(state: State): PlayerKnowledge {
    const { id } = openEncounter(state);
    const last = this.#knowledge?.encounter === id ? this.#knowledge : undefined;
    const earlier = this.#state?.encounters.has(id) ? this.#state : undefined;
    const before = last?.state === earlier ? last : earlier && playerKnowledgeOf(earlier, id, last);
    this.#knowledge = playerKnowledgeOf(state, id, before);
    return withLastSeen(this.#knowledge, before);
  }

  #write(state: State, events: readonly LogEvent[], clauses: readonly (Phrase | undefined)[]): void {
    const { id, name } = openEncounter(state);
    const chapter = { encounter: id, title: name, day: campaignOf(state).day };
    const told = events.map((event, index) => ({ event, clause: clauses[index] }));
    for (const part of partsOf(told, ({ event }) => event.heading === true)) {
      const [{ event: first }] = part;
      const said = part.filter(({ clause }) => clause);
      this.#entries.push({
        chapter,
        heading: first.heading ? textOf(first.text) : undefined,
        sentences: sentencesOf(said.map(({ clause = "" }) => clause)),
        isMiss: said.length === 1 && said[0]?.event.result === "miss" && !said[0].event.secret,
        tv: events[0]?.tv,
      });
    }
  }
}

const asText = (text: string) =>
  text
    .replaceAll(/\s+/g, " ")
    .replaceAll(/[\\`*_[\]<>#|~&]/g, "\\$&")
    .replace(/^(\d*)([-+.)=])/, "$1\\$2");

/** Names stay text, whatever is in them. */
export function asMarkdown(title: string, chapters: readonly StoryChapter[]): string {
  const blocks = chapters.flatMap((chapter) => [
    `## ${asText(chapter.title)} (day ${chapter.day})`,
    ...chapter.passages.map(({ heading, sentences }) => {
      const text = asText(sentences.join(" "));
      return heading ? `**${asText(heading)}.** ${text}` : text;
    }),
  ]);
  return `${[`# ${asText(title)}`, ...blocks].join("\n\n")}\n`;
}
