import { computed } from "@preact/signals";
import { capitalised } from "../../../../rules/basics/words";
import { isSketched } from "../../../../rules/editing/drawing";
import { defenseNow } from "../../../../rules/engine/combat/defense";
import { badgesOf, type Combatant, healthInWords } from "../../../../rules/engine/core/combatant";
import { unplayedBy } from "../../../../rules/engine/core/rules-on";
import { GAITS } from "../../../../rules/records/features/passives";
import { colourOf } from "../../../../rules/records/hero-colours";
import { rowsIn } from "../../../../rules/records/lookup";
import { GameIcon } from "../../../shared/game-icon";
import { Portrait } from "../../../shared/portrait";
import { Written } from "../../../shared/written";
import { actor, hovered, selection } from "../../map/state/selection";
import { combatants, encounter, log, state } from "../../store";
import { Empty } from "../../ui";
import { HealthBar } from "../health-bar";
import { summaryOf } from "../on-offer";
import { FeaturesList } from "./features-list";
import { GearList } from "./gear-list";

/** Any more labels than this do not fit in a row. */
const MOST_SPELLED_OUT = 5;

/** Of a score with its modifier, "16 (+3)", a fight needs only the modifier. */
const modifierIn = (value: string | number) => /^\d+ \(([+−]\d+)\)$/.exec(String(value))?.[1] ?? value;

function Facts({ facts }: { facts: { label: string; value: string | number }[] }) {
  return (
    <dl class="facts">
      {facts.map(({ label, value }) => (
        <div>
          <dt class="clip" title={label}>
            {facts.length > MOST_SPELLED_OUT ? label.slice(0, 3) : label}
          </dt>
          <dd title={String(value)}>{modifierIn(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Glance({ of }: { of: Combatant }) {
  const { name, side, character, status, token } = of;
  const { defense, figures } = summaryOf(state.value, of);
  const facts = [
    { label: "HP", value: healthInWords(status) },
    ...(status.floor > 1 ? [{ label: "Falls at", value: `${status.floor - 1} HP` }] : []),
    { label: defense.label, value: defenseNow(state.value, of, defense).total },
    { label: "Speed", value: `${status.speeds?.walk ?? status.speed} ft` },
    ...GAITS.filter((gait) => status.speeds?.[gait]).map((gait) => ({
      label: capitalised(gait),
      value: `${status.speeds?.[gait]} ft`,
    })),
    ...(token.height > 0 ? [{ label: "Height", value: `${token.height} ft` }] : []),
  ];
  const colour = colourOf(state.value, character);
  // What is left to the GM in an action comes up on its card.
  const isAction = (name: string) => character.features.some((each) => each.name === name && each.activity);
  const unplayed = unplayedBy(state.value, of).filter((each) => !isAction(each));
  const badges = badgesOf(of);
  return (
    <>
      <div class="card-head row">
        <Portrait of={character.portrait} side={side} colour={colour} size={36} />
        <div class="grow">
          <h2>{name}</h2>
          <HealthBar of={of} colour={colour} />
        </div>
      </div>
      <div class="card-body stack">
        <Facts facts={facts} />
        <Facts facts={figures[0]?.items ?? []} />
        {badges.length > 0 && (
          <ul class="chips">
            {badges.map(({ icon, label, value }) => (
              <li class="chip">
                <GameIcon name={icon} size={14} /> {label} {value}
              </li>
            ))}
          </ul>
        )}
        {unplayed.length > 0 && <p class="muted">For you to run: {unplayed.join(", ")}.</p>}
        {character.gmNotes && <Written class="muted gm-notes" text={character.gmNotes} />}
        <FeaturesList key={of.id} of={of} />
        <GearList character={character} />
      </div>
    </>
  );
}

function NextPreparation() {
  const { id, map } = encounter.value;
  if (map.picture || isSketched(state.value, id) || rowsIn(state.value.barriers, id).length > 0) {
    return <Empty title="The scene is set" advice="Place the party and some foes, then start the fight." />;
  }
  return (
    <Empty
      title="Set the scene"
      advice="Drop a map file or a picture on this window, or sketch a place under Prepare."
    />
  );
}

/** Once anything has been rolled, the GM needs no telling how. */
const hasBegun = computed(() => log.value.some(({ events }) => events.some(({ result }) => result)));

/** With no action in hand, the card tells of whoever is pointed at or up. */
export function IdleCard() {
  const subject = hovered.value ?? actor.value;
  const several = selection.value.length;
  if (subject) {
    return (
      <section class="card stack glance" aria-label="Combatant">
        <Glance of={subject} />
        {subject === actor.value && !hasBegun.value && (
          <p class="muted awaiting">Drag to move. Point at a foe for the odds.</p>
        )}
      </section>
    );
  }
  return (
    <section class="card" aria-label="Combatant">
      {several > 1 && (
        <Empty
          title={`${several} selected`}
          advice="Drag them together, right-click to hide or reveal them, or press / for a check or a condition."
        />
      )}
      {several <= 1 && combatants.value.length > 0 && (
        <Empty title="Nobody is selected" advice="Click a token to see what it can do." />
      )}
      {combatants.value.length === 0 && <NextPreparation />}
    </section>
  );
}
