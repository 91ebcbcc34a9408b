// Ways of not dying: regeneration, one last hit point, a save that succeeds after all.
import type { Step } from "../../records/features/feature";
import { type Clause, clause, itemsIn } from "./clause";
import type { Reading } from "./reading";
import { involves, is, not } from "./requirements";
import { whole } from "./triggers";

const HALTED = "Regeneration halted";

/** Damage of these types stops the healing at the start of its next turn. */
function haltsRegeneration(reading: Reading, [types]: string[]): boolean {
  const { trigger } = reading;
  if (trigger?.event !== "turn-start" || trigger.watch) return false;
  trigger.when = [...(trigger.when ?? []), not(is("self", HALTED))];
  const steps: Step[] = [{ kind: "condition", on: "self", name: HALTED, ends: "next-turn-end" }];
  reading.also({ event: "after-damage", when: [involves(...itemsIn(types))], steps });
  return true;
}

export const SURVIVING: Clause[] = [
  whole(
    "@ (?:regains|regenerates|heals|recovers) {dice} hp at the (?:start|beginning) of (?:each of )?its turns?",
    ([amount = ""]) => ({
      event: "turn-start",
      when: [{ kind: "health", of: "self", is: "hurt" }],
      steps: [{ kind: "heal", amount }],
    }),
  ),
  clause(
    "if {self} takes {types} damage(?: or damage from holy water)?, (?:(?:this (?:trait|ability|feature)|(?:its|the) regeneration) (?:doesn't (?:function|work)|stops|is suppressed)|it doesn't (?:regenerate|regain(?: these| those)? hp)) (?:at the start of|on|until the end of) (?:@'s|its) next turn",
    haltsRegeneration,
  ),
  clause(
    "(?:unless it (?:took|has taken)|if it hasn't taken) {types} damage since (?:the (?:start|end) of )?its (?:last|previous) turn",
    haltsRegeneration,
  ),
  clause(
    "{self} (?:dies|is destroyed) only if it starts its turn (?:with|at) 0 hp and doesn't regenerate",
    (reading) => {
      reading.always({ kind: "has", knack: "lingers" });
      reading.also({
        event: "turn-start",
        when: [{ kind: "health", of: "self", is: "down" }],
        steps: [{ kind: "kill" }],
      });
    },
  ),
  whole(
    "if damage reduces @ to 0 hp, it (?:must make|makes) a {ability} save (?:with a dc of |\\(dc ){n} ?(?:\\+|plus) ?the damage taken\\)?(?:,? unless the damage is (?:{types}(?: damage)?)?(?:,? or )?(from a critical hit)?)?",
    ([save, base, types, critical]) => ({
      event: "would-drop",
      when: types || critical ? [not(involves(...itemsIn(types), ...(critical ? ["critical"] : [])))] : [],
      steps: [{ kind: "save", on: "self", save, difficulty: `${base}+damage`, fails: [{ kind: "survive" }] }],
    }),
  ),
  clause(
    "(?:on a (?:success|successful save),|success:) {self} drops to 1 hp instead",
    ({ trigger }) => trigger?.event === "would-drop",
  ),
  whole(
    "if @ takes {n} (?:damage or less|or less damage) that would reduce it to 0 hp,? {self} (?:is reduced to|drops to|has) 1 hp instead",
    ([amount = ""]) => ({
      event: "would-drop",
      offer: "always",
      when: [{ kind: "damage-at-most", amount }],
      steps: [{ kind: "survive" }],
    }),
  ),
  clause(
    "(?:when|if|the first time) (?:@ (?:is|would be) reduced|@ (?:drops|would drop)|damage (?:reduces|would reduce) @) to 0 hp(?: but (?:not|isn't) killed(?: outright)?)?, {self} (?:(?:can drop|drops|is reduced) to 1 hp instead|instead drops to 1 hp)",
    (reading) =>
      (reading.feature.uses !== undefined || reading.context.section === "reactions") &&
      reading.on({ event: "would-drop", offer: "always" }, [{ kind: "survive" }]),
  ),
  whole(
    "(?:if|when) @ fails a save, it can (?:choose to succeed instead|instead choose to succeed|choose to succeed$|succeed instead)",
    () => ({
      event: "would-fail-save",
      steps: [{ kind: "succeed" }],
    }),
  ),
  clause("(?:it|@) takes no damage(?= and)", (reading) => {
    const [types] = reading.trigger?.event === "before-damage" ? (reading.trigger.when ?? []) : [];
    return (
      types?.kind === "involves" && reading.always({ kind: "resistance", effect: "immune", types: types.any })
    );
  }),
];
