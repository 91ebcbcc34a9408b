import type { LogEvent } from "../../engine/core/log";
import { textOf } from "../../engine/core/phrase";
import type { State } from "../../engine/core/state";
import { campaignOf, openEncounter } from "../../records/lookup";
import { newsOf, withLeavers } from "../tv/news";
import { type PlayerKnowledge, playerKnowledgeOf } from "../tv/player-view";
import type { Reader } from "./print-order";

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

const asSentence = (words: string) => (/[.!?]$/.test(words) ? words : `${words}.`);

/** Walks, initiative and the like are no part of a story. */
const isNotable = ({ headline, damage, result, secret }: LogEvent) =>
  Boolean(headline ?? damage ?? result ?? secret);

/** Writes a campaign's story from its steps, oldest first. The players get only what the TV could have told them. */
export class Chronicle {
  readonly #chapters: (StoryChapter & { encounter: string })[] = [];
  #knowledge?: PlayerKnowledge;
  /** It waits for something to be told under it. */
  #heading?: string;

  constructor(private readonly reader: Reader) {}

  get chapters(): StoryChapter[] {
    return this.#chapters.map(({ title, day, passages }) => ({ title, day, passages }));
  }

  /** `state` is the campaign after the step. */
  add(state: State, events: readonly LogEvent[]): void {
    if (events.length === 0) return;
    const told =
      this.reader === "gm"
        ? events.map((event) => (isNotable(event) ? textOf(event.text) : undefined))
        : this.#toldToPlayers(state, events);
    for (const [index, event] of events.entries()) {
      const words = told[index];
      if (event.heading) this.#heading = textOf(event.text);
      else if (words && !event.foretold) this.#write(state, asSentence(words));
    }
  }

  #toldToPlayers(state: State, events: readonly LogEvent[]): (string | undefined)[] {
    const { id } = openEncounter(state);
    const before = this.#knowledge?.encounter === id ? this.#knowledge : undefined;
    this.#knowledge = playerKnowledgeOf(state, id, before);
    return newsOf(withLeavers(this.#knowledge, before), events).map(({ headline, damage }, index) => {
      const victim = this.#knowledge?.cast.get(events[index]?.damage?.token ?? "");
      // On the TV a bare amount floats over its token.
      if (!damage || !victim || headline?.subject) return headline?.text;
      return damage.amount < 0
        ? `${victim.name} regains ${-damage.amount} HP`
        : `${victim.name} takes ${damage.amount} damage`;
    });
  }

  #write(state: State, sentence: string): void {
    const { id, name } = openEncounter(state);
    let chapter = this.#chapters.at(-1);
    if (chapter?.encounter !== id) {
      chapter = { encounter: id, title: name, day: campaignOf(state).day, passages: [] };
      this.#chapters.push(chapter);
    }
    const passage = this.#heading ? undefined : chapter.passages.at(-1);
    if (passage) passage.sentences.push(sentence);
    else chapter.passages.push({ heading: this.#heading, sentences: [sentence] });
    this.#heading = undefined;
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
