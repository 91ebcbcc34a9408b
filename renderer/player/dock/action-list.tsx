import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { ActionOffer } from "../../../rules/views/player/phone-view";
import { Icon } from "../art";
import { send } from "../connection";

/** With more than this, each group has a button that shows it alone. */
const MOST_IN_ONE_LIST = 12;

function Offer({ id, title, icon, summary, cost, barred }: ActionOffer) {
  return (
    <button
      type="button"
      class="option"
      data-barred={barred !== undefined}
      onClick={() => send({ type: "pick", action: id })}
    >
      <Icon name={icon} />
      <span class="grow">
        <span class="row">
          <span class="grow">{title}</span>
          <small>{cost}</small>
        </span>
        <small class="summary">{summary}</small>
      </span>
    </button>
  );
}

export function ActionList({ actions, onClose }: { actions: ActionOffer[]; onClose(): void }) {
  const groups = [...new Set(actions.map(({ group }) => group))];
  const [picked = groups[0], setPicked] = useState<string>();
  const isParted = actions.length > MOST_IN_ONE_LIST && groups.length > 1;
  const listed = actions.filter(({ group }) => !isParted || group === picked);
  return (
    <section class="dock tall" aria-label="Actions">
      <div key={picked} class="scroll grow">
        {listed.map((action, index) => (
          <Fragment key={action.id}>
            {action.heading && action.heading !== listed[index - 1]?.heading && <h3>{action.heading}</h3>}
            <Offer {...action} />
          </Fragment>
        ))}
      </div>
      <div class="groups">
        <button type="button" onClick={onClose}>
          Back
        </button>
        {isParted &&
          groups.map((group) => (
            <button type="button" aria-pressed={group === picked} onClick={() => setPicked(group)}>
              {group}
            </button>
          ))}
      </div>
    </section>
  );
}
