import type { Headline } from "../../rules/views/tv/headlines";
import { isWipe, WIPE_TITLE } from "../../rules/views/tv/moments";
import { DiceFaces } from "../shared/dice-faces";
import { ChoicePrompt, RollPrompt } from "./prompt";
import { choice, headlines, help, tokensById } from "./store";
import "./story.css";

/** Any more would crowd out the words. */
const MOST_DICE = 8;

/** The letters, with three for a die, that fit in each size of type but the least. */
const ROOM = { large: 72, medium: 96 };

function diceOf({ rolls }: Headline): Headline["rolls"] {
  return rolls.flatMap(({ faces }) => faces).length <= MOST_DICE ? rolls : [];
}

function sizeFor(lines: readonly Headline[]): string {
  const letters = lines.reduce(
    (sum, line) => sum + line.text.length + 3 * diceOf(line).flatMap(({ faces }) => faces).length + 3,
    0,
  );
  return Object.entries(ROOM).find(([, room]) => letters <= room)?.[0] ?? "small";
}

/** What has just happened, and what a player is asked next. A new action's help takes the place of the old story. */
export function Story() {
  const lines = help.value?.isNewAction ? [] : headlines.value;
  return (
    <div class="captions" role="status">
      <div class="story" data-size={sizeFor(lines)}>
        {lines.map((headline, index) => (
          <p key={`${index} ${headline.text}`} data-result={headline.result}>
            <DiceFaces rolls={diceOf(headline)} pips />
            <span class="words">{headline.text}</span>
          </p>
        ))}
        {isWipe(tokensById.value.values()) && (
          <p class="wipe">
            <span class="words">{WIPE_TITLE}</span>
          </p>
        )}
      </div>
      {help.value && <RollPrompt {...help.value} />}
      {choice.value && <ChoicePrompt {...choice.value} />}
    </div>
  );
}
