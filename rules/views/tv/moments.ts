import { capitalised, counted, listed } from "../../basics/words";
import { concernedIn, type LogEvent, type MomentKind } from "../../engine/core/log";
import type { PlayerToken } from "./player-tokens";
import type { PlayerKnowledge } from "./player-view";
import { kindOf } from "./player-words";

/** Enough of a token to draw its portrait, even once it has left the map. */
export type Face = Pick<PlayerToken, "id" | "portrait" | "side" | "colour">;

/** Something that gets the TV's screen for a beat. */
export interface PlayerMoment {
  kind: MomentKind | "victory" | "wipe";
  title: string;
  /** Who did what: "Wren hits Raider 2". */
  line?: string;
  meaning?: string;
  icon?: string;
  /** Whether the party will cheer or groan. */
  mood?: "good" | "bad";
  /** To the left of the words, and whomever they face to the right. */
  faces: Face[];
  facing?: Face[];
}

export const WIPE_TITLE = "The party has fallen";

const MOST_FACES = 4;

const facesOf = (tokens: readonly PlayerToken[]): Face[] =>
  tokens.slice(0, MOST_FACES).map(({ id, portrait, side, colour }) => ({ id, portrait, side, colour }));

const hasFallen = ({ posture }: PlayerToken) => posture === "down" || posture === "dead";
const onSide = (tokens: Iterable<PlayerToken>, wanted: PlayerToken["side"]) =>
  [...tokens].filter(({ side }) => side === wanted);

export function isWipe(tokens: Iterable<PlayerToken>): boolean {
  const party = onSide(tokens, "party");
  return party.length > 0 && party.every(hasFallen);
}

function wipeOf({ cast }: PlayerKnowledge): PlayerMoment {
  const faces = facesOf(onSide(cast.values(), "party"));
  return { kind: "wipe", title: WIPE_TITLE, icon: "tombstone", mood: "bad", faces };
}

/** For the step in which the last of the party goes down. */
export function wipeBetween(before: PlayerKnowledge, now: PlayerKnowledge): PlayerMoment | undefined {
  const wereUp = onSide(before.cast.values(), "party").filter((token) => !hasFallen(token));
  const areStillHere = wereUp.every(({ id }) => now.view.tokens.some((token) => token.id === id));
  return wereUp.length > 0 && areStillHere && isWipe(now.cast.values()) ? wipeOf(now) : undefined;
}

function fightStart({ cast }: PlayerKnowledge): PlayerMoment {
  const standing = [...cast.values()].filter((token) => !hasFallen(token));
  const kinds = Map.groupBy(onSide(standing, "foes"), kindOf);
  const foes = [...kinds].map(([kind, { length }]) => (length > 1 ? `${kind} ×${length}` : kind));
  return {
    kind: "fight-start",
    title: "The fight begins",
    line: foes.length > 0 ? `The party faces ${listed(foes)}` : undefined,
    icon: "crossed-swords",
    faces: facesOf(onSide(standing, "party")),
    facing: facesOf([...kinds.values()].flatMap((twins) => twins.slice(0, 1))),
  };
}

/** It goes by what the players see, so a foe who is still hidden changes nothing. */
function fightEnd(knowledge: PlayerKnowledge): PlayerMoment {
  const { cast, fight } = knowledge;
  if (isWipe(cast.values())) return wipeOf(knowledge);
  const party = onSide(cast.values(), "party");
  const foes = onSide(cast.values(), "foes");
  const dead = party.filter(({ posture }) => posture === "dead").map(({ name }) => name);
  const common = {
    meaning: dead.length > 0 ? `${listed(dead)} did not survive` : undefined,
    faces: facesOf(party.filter(({ posture }) => posture !== "dead")),
  };
  if (party.length === 0 || foes.length === 0 || !foes.every(hasFallen))
    return { kind: "fight-end", title: "The fight is over", ...common };
  const line = `The party wins in ${counted(fight?.round ?? 1, "round")}`;
  return { kind: "victory", title: "Victory", line, icon: "laurel-crown", mood: "good", ...common };
}

const TITLES = { critical: "Critical hit", technique: "Technique", injury: "Injury", stray: "Stray shot" };

/** The moment of an event that the players may know of. `headline` is in their words. */
export function momentOf(
  knowledge: PlayerKnowledge,
  event: LogEvent,
  headline?: string,
): PlayerMoment | undefined {
  if (!event.moment || event.foretold) return undefined;
  const { kind, who, title, icon, meaning } = event.moment;
  if (kind === "fight-start") return fightStart(knowledge);
  if (kind === "fight-end") return fightEnd(knowledge);

  const [first = "", second = ""] = concernedIn(event);
  const subject = knowledge.cast.get(who ?? first);
  if (!subject) return undefined;
  const isOurs = subject.side === "party";
  const common = { kind, icon, meaning: meaning && capitalised(meaning), faces: facesOf([subject]) };
  // Eight summoned wolves would otherwise hold the screen for longer than the heroes who fall with them.
  const isOneOfMany = subject.number !== undefined && subject.colour === undefined;
  if (kind === "down" || kind === "death")
    return isOurs && !isOneOfMany
      ? { ...common, title: title ?? headline ?? subject.name, mood: "bad" }
      : undefined;

  const isDeed = kind === "critical" || kind === "technique";
  const target = isDeed ? knowledge.cast.get(second) : undefined;
  return {
    ...common,
    title: title ?? TITLES[kind],
    line: kind === "injury" ? `${subject.name} is injured` : headline,
    mood: isOurs === isDeed ? "good" : "bad",
    facing: target && facesOf([target]),
  };
}
