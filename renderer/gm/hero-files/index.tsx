import { useLayoutEffect } from "preact/hooks";
import { counted } from "../../../rules/basics/words";
import { characterOfFile, updateFrom, withWear } from "../../../rules/editing/hero-updates";
import { statusOf } from "../../../rules/engine/core/combatant";
import { poolsOf } from "../../../rules/engine/features/resources";
import type { Character } from "../../../rules/records/character";
import type { Feature } from "../../../rules/records/features/feature";
import { isPartlyByHand } from "../../../rules/records/features/nesting";
import type { HeroReading } from "../../../rules/records/hero-file";
import { Portrait } from "../../shared/portrait";
import { on } from "../bridge";
import { openCharacter } from "../navigation";
import { sendOnce, state } from "../store";
import { announce, Button, Dialog } from "../ui";
import { arrivals } from "./arrivals";
import "./hero-files.css";

function close(): void {
  arrivals.value = undefined;
}

function Row({ label, items, isRemark }: { label: string; items: string[]; isRemark?: boolean }) {
  if (items.length === 0) return null;
  return (
    <div class={isRemark ? "remark" : ""}>
      <dt>{label}</dt>
      <dd>{items.join(isRemark ? " " : " · ")}</dd>
    </div>
  );
}

/** Only counted, since what needs a look is what is left by hand. */
function playedOf({ features }: Character): string[] {
  const played = features.filter(
    (each) => !isPartlyByHand(each) && (each.activity ?? each.passives ?? each.triggers ?? each.slots),
  );
  const kinds = Map.groupBy(played, ({ kind }) => (kind === "spell" || kind === "item" ? kind : "feature"));
  return [...kinds].map(([kind, those]) => counted(those.length, kind));
}

function Arrival({ reading }: { reading: HeroReading }) {
  const { role, remarks } = reading;
  const known = characterOfFile(state.value, reading);
  const update = known && updateFrom(known, reading);
  const hero: Character = update?.hero ?? {
    ...withWear(reading),
    id: "filed",
    role,
    side: role === "party" ? "party" : "foes",
    conditions: [],
  };
  const { subtitle, defense, tables } = state.value.game.summarise(state.value, hero);
  const { hp, maxHp } = statusOf(state.value, hero);
  const spent = poolsOf(state.value, hero)
    .filter(({ left, most }) => left < most)
    .map(
      ({ feature, level, left, most }) =>
        `${level ? `Level ${level} slots` : feature.name} ${most - left} of ${most}`,
    );
  const attacks = tables[0]?.rows.map(([name, toHit, damage]) => `${name} ${toHit} (${damage})`) ?? [];
  const isNew = (feature: Feature) => !known?.features.some(({ name }) => name === feature.name);
  const byHand = hero.features.filter((each) => isNew(each) && isPartlyByHand(each));
  const arriving = role === "party" ? "Joins the party" : "Goes to the bestiary";
  return (
    <li>
      <header class="row">
        <Portrait of={hero.portrait} side={hero.side} size={32} />
        <strong class="clip">{hero.name}</strong>
        <span class="muted grow clip">{subtitle}</span>
        <strong>
          {defense.label} {defense.total} · {hp < maxHp ? `${hp} of ${maxHp}` : maxHp} HP
        </strong>
        <span class="muted">{update ? "Is updated" : arriving}</span>
      </header>
      <dl>
        <Row label="Check" items={remarks} isRemark />
        {update && <Row label="Changes" items={update.changes.length > 0 ? update.changes : ["None"]} />}
        {update && <Row label="Your edits stay" items={update.kept} />}
        {!update && <Row label="Spent" items={spent} />}
        {!update && <Row label="Attacks" items={attacks} />}
        {!update && <Row label="Played" items={playedOf(hero)} />}
        <Row label="By hand" items={byHand.map(({ name }) => name)} />
      </dl>
    </li>
  );
}

const nameOfAll = ([first, ...more]: HeroReading[]) =>
  first && more.length === 0 ? first.profile.name : counted(more.length + 1, "character");

async function bringIn(readings: HeroReading[], done: string): Promise<void> {
  const files = readings.map(({ role, profile, lacks, wear }) => ({ role, profile, lacks, wear }));
  const [first] = files;
  if (!first || !(await sendOnce({ type: "bringInFiles", files }))) return;
  close();
  openCharacter.value = characterOfFile(state.peek(), first)?.id;
  announce(`${done} ${nameOfAll(readings)}.`);
}

/** What players' own files would make or change, before anything is done. */
export function HeroFilesPreview() {
  useLayoutEffect(() => on("campaign.opened", close), []);
  if (!arrivals.value) return null;
  const { readings, failures } = arrivals.value;
  const areAllKnown = readings.every((reading) => characterOfFile(state.value, reading));
  const [verb, done] = areAllKnown ? ["Update", "Updated"] : ["Import", "Imported"];
  const footer = (
    <Button look="primary" shortcut="Enter" autofocus onClick={() => bringIn(readings, done)}>
      {verb}
    </Button>
  );
  return (
    <Dialog title={`${verb} ${nameOfAll(readings)}`} width={980} footer={footer} onClose={close}>
      {failures.map((failure) => (
        <p role="alert" class="remark">
          {failure}
        </p>
      ))}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus. */}
      <ul class="arrivals" aria-label="Characters" tabIndex={0}>
        {readings.map((reading) => (
          <Arrival reading={reading} />
        ))}
      </ul>
    </Dialog>
  );
}
