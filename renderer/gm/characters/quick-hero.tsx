import { useId, useState } from "preact/hooks";
import { library } from "../bestiary/library";
import { warn } from "../ui";
import { addOne } from "./cast";

/** One line, such as "wizard 5", makes a whole hero in a game that has classes. */
export function QuickHero() {
  const [typed, setTyped] = useState("");
  const classes = useId();
  const heroes = library.value?.heroes;
  if (!heroes) return null;

  async function add(): Promise<void> {
    if (typed.trim() === "") return;
    const hero = heroes?.quick(/\d/.test(typed) ? typed : `${typed} 1`);
    if (!hero)
      return warn("Type one of the twelve classes and a level, such as “wizard 5” or “dwarf cleric 3”.");
    setTyped("");
    await addOne("party", hero);
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        add().catch(warn);
      }}
    >
      <input
        class="cast-search"
        aria-label="Quick hero"
        placeholder="Add a hero: wizard 5"
        list={classes}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <datalist id={classes}>
        {heroes.classes().map(({ value, note }) => (
          <option key={value} value={value} label={note} />
        ))}
      </datalist>
    </form>
  );
}
