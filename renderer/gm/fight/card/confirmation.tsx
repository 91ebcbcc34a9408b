import { Undo2 } from "lucide-preact";
import type { Proposal } from "../../../../rules/engine/actions/offers";
import { DiceFaces } from "../../../shared/dice-faces";
import { lastTry } from "../../store";
import { Button } from "../../ui";
import { DiceEntry } from "../dice/dice-entry";
import type { DiceForm } from "../dice/dice-form";
import { card } from ".";
import { carryOut, repeat } from "./sending";

interface ConfirmationProps {
  plan: Proposal;
  form: DiceForm;
}

/** Says what the dice are for, unless they are those of the check above. */
function OtherRoll({ plan: { check }, form: { slots } }: ConfirmationProps) {
  const [only] = slots;
  if (!only || slots.length > 1) return null;
  const isTheCheck = check && only.prompt.includes(String(check.difficulty));
  return isTheCheck ? null : <p class="muted">{only.prompt}</p>;
}

/** For a GM who took an action back only to add a forgotten modifier. */
function SameDice() {
  const [undone, intent] = [lastTry.value, card.intent.value];
  if (undone?.command.type !== "act" || !intent) return null;
  const { actor, action, target } = undone.command;
  if (actor !== intent.actor || action !== intent.action || target !== intent.target) return null;
  return (
    <Button look="quiet" icon={Undo2} onClick={() => void repeat(card, undone)}>
      Same dice as before <DiceFaces rolls={undone.rolls.slice(0, 1)} />
    </Button>
  );
}

/** The foot of the card: what carries the action out, or what it is waiting for. */
export function Confirmation({ plan, form }: ConfirmationProps) {
  const declaring = card.isDeclaring.value;
  const anyway = plan.objection !== undefined && !declaring;
  if (!card.isReady.value && !card.nextVictim.value) {
    return (
      <p class="muted awaiting">
        {plan.area
          ? "Click to lay it there."
          : `Click ${plan.target.name} to ${declaring ? "declare" : "go on"}.`}
      </p>
    );
  }
  if (form.slots.length > 0) {
    return (
      <>
        <OtherRoll plan={plan} form={form} />
        <DiceEntry form={form} placed={plan.parts?.map(({ target }) => target.id)} anyway={anyway} />
        <SameDice />
      </>
    );
  }
  return (
    <Button look={anyway ? "plain" : "primary"} shortcut="Enter" onClick={() => void carryOut(card)}>
      {declaring ? "Declare" : `${plan.action.title}${anyway ? " anyway" : ""}`}
    </Button>
  );
}
