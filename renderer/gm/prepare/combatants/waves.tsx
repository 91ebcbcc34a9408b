import { Timer } from "lucide-preact";
import { counted } from "../../../../rules/basics/words";
import { wavesIn } from "../../../../rules/engine/fight/waves";
import { LAST_WAVE_ROUND, type Wave } from "../../../../rules/records/encounter";
import { select, selection } from "../../map/state/selection";
import { combatants, encounter, fight, send, sendTyped, state } from "../../store";
import { Button, Menu, NameInput } from "../../ui";

const ROUNDS_OFFERED = 10;

/** The next few from the present one on, and the wave's own with a way on from there. */
function roundsFor(own: number | undefined): number[] {
  const first = fight.value?.round ?? 1;
  const next = Array.from({ length: ROUNDS_OFFERED }, (_, index) => first + index);
  const later = own ? [own, own + 1, own + 5] : [];
  return [...new Set([...next, ...later])].filter((each) => each <= LAST_WAVE_ROUND).sort((a, b) => a - b);
}

function WaveRow({ tokens, ...wave }: Wave & { tokens: string[] }) {
  const { name, round } = wave;
  const change = (parts: Partial<Wave>) => void send({ type: "editWave", name, wave: { ...wave, ...parts } });
  const rename = (typed: string) =>
    typed.trim() ? change({ name: typed }) : void send({ type: "joinWave", tokens });
  return (
    <li class="row">
      <NameInput label="Name of the wave" value={name} onDone={rename} />
      <select
        aria-label={`When ${name} comes`}
        value={round ?? ""}
        onChange={({ currentTarget }) => change({ round: Number(currentTarget.value) || undefined })}
      >
        <option value="">On a click</option>
        {roundsFor(round).map((each) => (
          <option value={each}>Round {each}</option>
        ))}
      </select>
      <Button look="quiet" title={`Select ${counted(tokens.length, "token")}`} onClick={() => select(tokens)}>
        ×{tokens.length}
      </Button>
    </li>
  );
}

/** Makes a wave of the selected foes or, with none selected, of the staged who are in no wave yet. */
function NewWave({ tokens, whom }: { tokens: string[]; whom: string }) {
  const join = (name: string) => name.trim() && sendTyped({ type: "joinWave", tokens, name });
  return (
    <NameInput key={tokens.join()} label="New wave" placeholder={`Name a wave for ${whom}`} onDone={join} />
  );
}

/** For the Fight screen. */
export function WavesMenu() {
  return (
    <Menu label="Set the waves" look="quiet" icon={Timer} bare padded>
      <Waves />
    </Menu>
  );
}

export function Waves() {
  const waves = wavesIn(state.value, encounter.value.id);
  const selected = selection.value.filter(({ character }) => character.role !== "party");
  const loose = combatants.value.filter(
    ({ token }) => token.presence === "staged" && !token.wave && !token.beaten,
  );
  const tokens = (selected.length > 0 ? selected : loose).map(({ id }) => id);
  if (waves.length === 0 && tokens.length === 0) return null;
  return (
    <section class="panel-part waves stack" aria-label="Waves">
      <h3 class="eyebrow">Waves</h3>
      {waves.length > 0 && (
        <ul class="stack">
          {waves.map((wave) => (
            <WaveRow key={wave.name} {...wave} />
          ))}
        </ul>
      )}
      {tokens.length > 0 && (
        <NewWave
          tokens={tokens}
          whom={`the ${tokens.length} ${selected.length > 0 ? "selected" : "staged"}`}
        />
      )}
    </section>
  );
}
