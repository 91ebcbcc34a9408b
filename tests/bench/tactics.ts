import { combatantsIn } from "../../rules/engine/core/combatant";
import type { State } from "../../rules/engine/core/state";
import { sum } from "../../rules/engine/dice/dice";
import { games } from "../../rules/games";
import { campaignOf, encountersOf } from "../../rules/records/lookup";
import { applyChanges, type Change } from "../../rules/records/tables";
import type { Skill } from "../../rules/records/temperament";
import { sampleCampaign } from "../../rules/samples";
import { forecastOf } from "../../rules/tactics/forecast/forecast";
import { sliceOf } from "../../rules/tactics/simulation/slice";
import type { Reading } from "./timing";

const FIGHTS_EACH = 200;
const MIRRORED_EACH_WAY = 100;

const everySample = () =>
  games.flatMap(({ id }) => {
    const state = sampleCampaign(id);
    return encountersOf(state).map((each) => ({ name: each.name, opening: sliceOf(state, each.id) }));
  });

/** The heroes against copies of themselves, who stand where the foes stood. */
function mirrored(opening: State): State {
  const { encounter } = campaignOf(opening);
  const all = combatantsIn(opening, encounter);
  const heroes = all.filter(({ character }) => character.role === "party");
  const foes = all.filter(
    ({ side, token, figure }) => side === "foes" && token.presence !== "staged" && figure.size === 1,
  );
  const pairs = heroes.flatMap((hero, index) => (foes[index] ? [{ hero, foe: foes[index] }] : []));
  const copies = pairs.flatMap(({ hero, foe: { character, token } }): Change[] => [
    {
      table: "characters",
      id: character.id,
      after: { ...hero.character, id: character.id, role: "extra", side: "foes" },
    },
    { table: "tokens", id: token.id, after: { ...token, presence: "shown", temperament: undefined } },
  ]);
  const spare = all.filter((each) => !pairs.some(({ hero, foe }) => hero === each || foe === each));
  const gone = spare.map(({ id }): Change => ({ table: "tokens", id }));
  return applyChanges(opening, [...copies, ...gone, { table: "fights", id: encounter }]);
}

/** Each skill plays each side of each map, so that neither has the better ground. */
function shareWon(boards: State[], better: Skill, worse: Skill): Reading {
  const shares = boards.map((board) => {
    const play = (party: Skill, foes: Skill) =>
      forecastOf(board, campaignOf(board).encounter, { fights: MIRRORED_EACH_WAY, skills: { party, foes } });
    const [asParty, asFoes] = [play(better, worse), play(worse, better)];
    return (asParty.partyWins + 1 - asFoes.partyWins - asFoes.unfinished) / 2;
  });
  const detail = `${2 * MIRRORED_EACH_WAY * boards.length} mirrored fights; by map ${shares.map((each) => each.toFixed(2)).join(" ")}`;
  return { value: sum(shares) / shares.length, detail };
}

/** The claims about the automatic player that take thousands of fights to check. */
export function measureTrust() {
  const samples = everySample();
  const boards = samples.map(({ opening }) => mirrored(opening));
  const stalls = samples.map(({ name, opening }) => ({
    name,
    share: forecastOf(opening, campaignOf(opening).encounter, { fights: FIGHTS_EACH }).unfinished,
  }));
  const worst = stalls.reduce((one, other) => (other.share > one.share ? other : one));
  return {
    steadyWins: shareWon(boards, "steady", "careless"),
    sharpWins: shareWon(boards, "sharp", "steady"),
    unfinished: { value: worst.share, detail: `the worst of ${samples.length} samples, ${worst.name}` },
  };
}
