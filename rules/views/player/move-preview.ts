import { NO_ROOM } from "../../commands/walk";
import { type Combatant, combatantOf, isOut } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { boardOf } from "../../engine/fight/board";
import { fightOf } from "../../engine/fight/fight";
import { warningsOn } from "../../engine/fight/interruptions";
import { type Allowance, allowanceOf, whyTooFarAshore } from "../../engine/fight/movement";
import { moverOf } from "../../engine/fight/riding";
import { whyNotThere } from "../../engine/passives/keeping-away";
import { type Cell, cellsOf, middleOf, type Path } from "../../geometry";
import { type Hover, rulingsAt } from "../../insight/hover";
import { knownBoard } from "../../perception/known-board";
import type { PlayerKnowledge } from "../tv/player-view";
import { isKnownCell } from "./phone-map";
import type { CardLine } from "./phone-view";
import type { Preview } from "./preview";
import { publicStateOf } from "./public-state";

const NO_WAY = "You know of no way to there.";

function whyStuck(state: State, hero: Combatant, allowance?: Allowance): string | undefined {
  const rider = moverOf(state, hero);
  if (rider.id !== hero.id) return `${rider.name} holds the reins.`;
  if (isOut(hero)) return `${hero.name} is ${hero.status.posture}.`;
  return allowance?.feet === 0 ? (allowance.reason ?? "You have no movement left.") : undefined;
}

function whyNotBy(state: State, hero: Combatant, { feet, cells }: Path, to: Cell): string | undefined {
  const allowance = allowanceOf(state, hero, to);
  if (!allowance) return undefined;
  if (feet <= allowance.feet) return whyNotThere(state, hero, to) ?? whyTooFarAshore(state, hero, cells);
  return allowance.reason ?? `That is ${feet} ft, and you have ${allowance.feet} ft left.`;
}

function linesFor(knowledge: PlayerKnowledge, hero: Combatant, hover: Hover, path: Path): CardLine[] {
  const state = publicStateOf(knowledge);
  const hints = knowledge.view.positionHints;
  const openings = hover.openings.map(({ target, flank, behind, above }): CardLine => {
    const flanks = flank && (flank.holds || !hints.flank?.mustHold);
    const gains = [flanks && hints.flank, behind && hints.behind, above && hints.above].flatMap((hint) =>
      hint ? hint.label : [],
    );
    const { name } = combatantOf(state, target.id);
    return gains.length > 0
      ? { text: `${name}: ${gains.join(", ")}`, tone: "good" }
      : { text: `${name} in reach` };
  });
  const warnings = [
    ...(hints.flank && hover.flankedBy.length > 0 ? ["Flanked there"] : []),
    ...warningsOn(state, hero, path.cells),
    ...(path.fall ? [`A fall of ${path.fall} ft`] : []),
  ];
  return [...warnings.map((text): CardLine => ({ text, tone: "bad" })), ...openings];
}

/** Unknown ground gets one answer, whether it is a wall, a room or off the map. */
export function previewMove(knowledge: PlayerKnowledge, hero: Combatant, to: Cell): Preview {
  const { encounter, view, cast, vision } = knowledge;
  const state = publicStateOf(knowledge);
  const allowance = allowanceOf(state, hero, to);
  const landing = { at: to, size: hero.figure.size };
  const cells = cellsOf(view.map.grid, landing);
  const refused = (objection: string): Preview => ({
    card: { title: "Move", lines: [], choices: [], objection, marks: { cells } },
    gestures: {},
  });
  const stuck = whyStuck(state, hero, allowance);
  if (stuck || !isKnownCell(knowledge, to)) return refused(stuck ?? NO_WAY);
  const hover = rulingsAt(knownBoard(boardOf(state, encounter), vision), hero.figure, to, allowance?.feet);
  const { path } = hover;
  if (!hover.fits) return refused(NO_ROOM);
  if (!path) return refused(NO_WAY);

  const objection = whyNotBy(state, hero, path, to);
  const rings = hover.openings.flatMap(({ target }) => cast.get(target.id)?.id ?? []);
  return {
    card: {
      title: `Move ${path.feet} ft`,
      lines: objection ? [] : linesFor(knowledge, hero, hover, path),
      choices: [],
      objection,
      button: objection ? undefined : "Move",
      marks: { path: path.cells, cells, rings },
    },
    gestures: { drag: { token: hero.id, at: middleOf(view.map.grid, landing), cell: to } },
    command: objection ? undefined : { type: "move", token: hero.id, to, via: path.cells.slice(1, -1) },
    // One who takes no turns would otherwise walk through a fight at will.
    needsRuling: state.fights.has(encounter) && !fightOf(state, hero),
  };
}
