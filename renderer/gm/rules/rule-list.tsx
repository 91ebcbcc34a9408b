import { Printer } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { groupsOf } from "../../../rules/views/paper/reference";
import { showPrintPreview } from "../print";
import { state } from "../store";
import { Button } from "../ui";
import { RuleRow } from "./rule-row";
import { TableOptions } from "./table-options";

/** Every rule on one page, scrolled to `heading`. */
export function RuleList({ heading }: { heading: { title: string } }) {
  const { game } = state.value;
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const sections = [...(pane.current?.children ?? [])];
    const wanted = sections.find(({ ariaLabel }) => ariaLabel === heading.title);
    if (wanted) wanted.scrollIntoView();
    else pane.current?.scrollTo(0, 0);
  }, [heading]);

  return (
    <div ref={pane} class="form-pane">
      <div class="pane-head row">
        <div class="grow">
          <h2>{game.title}</h2>
          <p class="muted">{game.credit}</p>
        </div>
        <Button icon={Printer} onClick={() => showPrintPreview({ kind: "reference" })}>
          Players’ reference
        </Button>
      </div>
      <TableOptions />
      {groupsOf(game.rules).map(([title, rules]) => (
        <section key={title} class="form-section" aria-label={title}>
          <h2 class="eyebrow">{title}</h2>
          <ul class="items">
            {rules.map((rule) => (
              <RuleRow key={rule.id} rule={rule} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
