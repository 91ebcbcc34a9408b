import { Download, Plus, Upload } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { healthInWords, statusOf } from "../../../rules/engine/core/combatant";
import type { Side } from "../../../rules/geometry";
import type { Character, Profile } from "../../../rules/records/character";
import { colourOf } from "../../../rules/records/hero-colours";
import { Portrait } from "../../shared/portrait";
import { challengeOf, classOf, isLoading, library, stockFoes } from "../bestiary/library";
import { previewStatBlocks } from "../bestiary/pasting";
import { searchFoes } from "../bestiary/search";
import { takeHeroFiles } from "../hero-files/arrivals";
import { showCharacter } from "../navigation";
import { combatants, state } from "../store";
import { Button, Menu, MenuItem } from "../ui";
import { addBlank, editedCharacter, openStockFoe, ownFoes, party, showStockFoe } from "./cast";
import { QuickHero } from "./quick-hero";
import { RestButton } from "./rest";
import { exportRoster, importRoster } from "./roster-files";

const MOST_LISTED = 200;

interface RowProps {
  of: Pick<Profile, "name" | "portrait">;
  side: Side;
  colour?: string;
  aside: string;
  current: boolean;
  onOpen(): void;
}

function Row({ of, side, colour, aside, current, onOpen }: RowProps) {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (current) row.current?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <li ref={row}>
      <button type="button" class="index-row row" aria-current={current} onClick={onOpen}>
        <Portrait of={of.portrait} side={side} colour={colour} size={26} />
        <span class="grow clip">{of.name}</span>
        <span class="muted">{aside}</span>
      </button>
    </li>
  );
}

function CharacterRow({ of, name = of.name }: { of: Character; name?: string }) {
  const status = statusOf(state.value, of);
  return (
    <Row
      of={{ name, portrait: of.portrait }}
      side={of.side}
      colour={colourOf(state.value, of)}
      aside={of.role === "bestiary" ? `${status.maxHp} HP` : healthInWords(status)}
      current={editedCharacter.value?.id === of.id}
      onOpen={() => showCharacter(of.id)}
    />
  );
}

function Party() {
  return (
    <section aria-label="Party">
      <div class="index-head row">
        <h2 class="eyebrow grow">Party</h2>
        <RestButton />
        <Button look="quiet" icon={Plus} aria-label="New character" onClick={() => addBlank("party")}>
          New
        </Button>
      </div>
      <QuickHero />
      <ul>
        {party.value.map((each) => (
          <CharacterRow key={each.id} of={each} />
        ))}
      </ul>
    </section>
  );
}

function OnTheMap() {
  const extras = combatants.value.filter(({ character }) => character.role === "extra");
  return (
    <section aria-label="On the map">
      <h2 class="index-head row eyebrow">On the map</h2>
      <ul>
        {extras.map(({ character, name }) => (
          <CharacterRow key={character.id} of={character} name={name} />
        ))}
      </ul>
    </section>
  );
}

function Bestiary() {
  const [search, setSearch] = useState("");
  const own = searchFoes(ownFoes.value, search, classOf);
  const stock = searchFoes(stockFoes.value, search, classOf);
  return (
    <section aria-label="Bestiary">
      <div class="index-head row">
        <h2 class="eyebrow grow">Bestiary</h2>
        <Button look="quiet" icon={Plus} aria-label="New foe" onClick={() => addBlank("bestiary")}>
          New
        </Button>
      </div>
      <input
        type="search"
        class="cast-search"
        aria-label="Search the bestiary"
        placeholder={library.value ? "Name, kind or challenge" : "Search"}
        data-takes-stat-blocks
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <ul>
        {own.slice(0, MOST_LISTED).map((each) => (
          <CharacterRow key={each.id} of={each} />
        ))}
        {own.length > MOST_LISTED && (
          <li class="index-head muted">Search to see {own.length - MOST_LISTED} more.</li>
        )}
        {stock.map((foe) => (
          <Row
            key={foe.name}
            of={foe}
            side="foes"
            aside={challengeOf(foe) || "Stock"}
            current={foe === openStockFoe.value}
            onOpen={() => showStockFoe(foe)}
          />
        ))}
      </ul>
      {own.length + stock.length === 0 && !isLoading.value && (
        <p class="index-head muted">No foe matches that.</p>
      )}
    </section>
  );
}

function RosterMenus() {
  return (
    <div class="index-foot row">
      <Menu label="Import a roster" face="Import" icon={Download} class="grow">
        <MenuItem note="From a CSV file; or drop one here" onSelect={() => importRoster("bestiary")}>
          Into the bestiary
        </MenuItem>
        <MenuItem onSelect={() => importRoster("party")}>Into the party</MenuItem>
        <MenuItem note="D&D Beyond, Foundry, Pathbuilder or a filled-in PDF" onSelect={() => takeHeroFiles()}>
          Players’ own files
        </MenuItem>
        {library.value && (
          <MenuItem note="Or paste them anywhere, or drop a text file" onSelect={() => previewStatBlocks("")}>
            Stat blocks
          </MenuItem>
        )}
      </Menu>
      <Menu label="Export a roster" face="Export" icon={Upload} class="grow">
        <MenuItem disabled={ownFoes.value.length === 0} onSelect={() => exportRoster("bestiary")}>
          Your own foes
        </MenuItem>
        <MenuItem disabled={party.value.length === 0} onSelect={() => exportRoster("party")}>
          The party
        </MenuItem>
        <MenuItem note="A CSV file to start your own from" onSelect={() => exportRoster("stock")}>
          The stock foes
        </MenuItem>
      </Menu>
    </div>
  );
}

export function CastList() {
  return (
    <div class="index-pane">
      <div class="index-scroll">
        <Party />
        {editedCharacter.value?.role === "extra" && <OnTheMap />}
        <Bestiary />
      </div>
      <RosterMenus />
    </div>
  );
}
