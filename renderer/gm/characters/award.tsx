import { Gem } from "lucide-preact";
import { useState } from "preact/hooks";
import { listed } from "../../../rules/basics/words";
import { experienceWith } from "../../../rules/editing/loot";
import { sum } from "../../../rules/engine/dice/dice";
import { foesToAward } from "../../../rules/engine/fight/beaten";
import { type Character, MOST_EXPERIENCE } from "../../../rules/records/character";
import { library } from "../bestiary/library";
import { encounter, sendOnce, state } from "../store";
import { Button, Dialog, NumberInput } from "../ui";
import { livingParty, party } from "./cast";
import "./award.css";

function earnedHere(): number {
  const beaten = foesToAward(state.value, encounter.value.id);
  return sum(beaten.map(({ character }) => library.value?.experienceFor(character.sheet) ?? 0));
}

function isDueALevel(hero: Character, gain: number): boolean {
  const earned = library.value?.levelAt(experienceWith(state.value.game, hero, gain)) ?? 0;
  return earned > (state.value.game.figureOf(hero, "level") ?? earned);
}

function AwardDialog({ onClose }: { onClose(): void }) {
  const living = livingParty.value;
  const earned = earnedHere();
  const [experience, setExperience] = useState(Math.floor(earned / Math.max(1, living.length)));
  const rising = living.filter((hero) => isDueALevel(hero, experience)).map(({ name }) => name);

  async function award(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const shares = form
      .getAll("hero")
      .map((id) => ({ character: String(id), loot: String(form.get(`loot ${id}`)) }));
    if (await sendOnce({ type: "award", experience, shares })) onClose();
  }

  const footer = (
    <Button look="primary" type="submit" form="award" shortcut="Enter">
      Award
    </Button>
  );
  return (
    <Dialog title="Experience and loot" width={560} footer={footer} onClose={onClose}>
      <form id="award" class="award stack" onSubmit={award}>
        <div class="row">
          <NumberInput
            label="Experience"
            value={experience}
            min={0}
            max={MOST_EXPERIENCE}
            autofocus
            onChange={setExperience}
          />
          experience for each hero who is ticked
        </div>
        {earned > 0 && <p class="muted">The foes felled in this fight are worth {earned} in all.</p>}
        {living.map(({ id, name }) => (
          <div key={id} class="share">
            <label class="row">
              <input type="checkbox" name="hero" value={id} defaultChecked />
              <span class="clip">{name}</span>
            </label>
            <input
              name={`loot ${id}`}
              aria-label={`Loot for ${name}`}
              placeholder="Loot, such as 40 silver, a ring"
              maxLength={2_000}
            />
          </div>
        ))}
        {rising.length > 0 && <p>That is enough for a new level for {listed(rising)}.</p>}
      </form>
    </Dialog>
  );
}

export function AwardButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        look="quiet"
        icon={Gem}
        title="Experience and loot"
        disabled={party.value.length === 0}
        onClick={() => setOpen(true)}
      >
        Award
      </Button>
      {open && <AwardDialog onClose={() => setOpen(false)} />}
    </>
  );
}
