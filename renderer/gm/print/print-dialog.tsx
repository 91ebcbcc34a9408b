import { FileDown, Printer } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { type PaperSize, type PrintOrder, paperSizeSchema } from "../../../rules/engine/paper/print-order";
import { type Printout, printoutOf } from "../../../rules/engine/paper/printout";
import { Refusal } from "../../../rules/engine/play/refusal";
import { partyOf, type State } from "../../../rules/engine/records/state";
import { counted } from "../../../rules/engine/words";
import { call } from "../bridge";
import { state } from "../store";
import { announce, Button, Dialog, Empty, Segmented, warn } from "../ui";
import { Preview } from "./preview";
import "../forms/panes.css";
import "./print.css";

const SIZES = paperSizeSchema.options.map((value) => ({ value, label: value }));

function choicesIn(campaign: State, asked: PrintOrder): { order: PrintOrder; label: string }[] {
  const guest = asked.kind === "character" ? campaign.characters.get(asked.character) : undefined;
  const characters = new Set([...partyOf(campaign), ...(guest ? [guest] : [])]);
  return [
    { order: { kind: "party" }, label: "The party" },
    ...[...characters].map(({ id, name }) => ({
      order: { kind: "character", character: id } as const,
      label: name,
    })),
    { order: { kind: "blank" }, label: "Blank sheet" },
    { order: { kind: "foes" }, label: "Foe roster" },
    { order: { kind: "reference" }, label: "Rules reference" },
  ];
}

function printoutOrRefusal(campaign: State, order: PrintOrder): Printout | Refusal {
  try {
    return printoutOf(campaign, order);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function PrintDialog({
  start,
  onClose,
}: {
  start: { order: PrintOrder; size: PaperSize };
  onClose(): void;
}) {
  const [order, setOrder] = useState(start.order);
  const [size, setSize] = useState(start.size);
  const [pages, setPages] = useState(0);
  const [busy, setBusy] = useState(false);
  const printout = useMemo(() => printoutOrRefusal(state.value, order), [state.value, order]);
  const isRefused = printout instanceof Refusal;

  function chooseSize(chosen: PaperSize): void {
    setSize(chosen);
    call("paper.set-size", chosen).catch(warn);
  }

  /** `work` gives what to announce, or nothing if it was cancelled. */
  async function finishWith(work: Promise<string | false | undefined>): Promise<void> {
    setBusy(true);
    const news = await work.catch(warn);
    setBusy(false);
    if (!news) return;
    onClose();
    announce(news);
  }

  const print = () => finishWith(call("paper.print", order).then((sent) => sent && "Sent to the printer."));
  const savePdf = () => finishWith(call("paper.save-pdf", order).then((file) => file && `Saved “${file}”.`));

  const footer = (
    <>
      <Segmented label="Paper" options={SIZES} value={size} onChange={chooseSize} />
      <span class="grow muted">{!isRefused && counted(pages, "page")}</span>
      <Button icon={FileDown} disabled={busy || isRefused} onClick={savePdf}>
        Save PDF
      </Button>
      <Button
        look="primary"
        icon={Printer}
        shortcut="Enter"
        autofocus
        disabled={busy || isRefused}
        onClick={print}
      >
        Print
      </Button>
    </>
  );
  return (
    <Dialog title="Print" width={1120} footer={footer} onClose={onClose}>
      <div class="print-layout">
        <ul aria-label="What to print">
          {choicesIn(state.value, start.order).map((choice) => (
            <li>
              <button
                type="button"
                class="index-row clip"
                data-kind={choice.order.kind}
                aria-current={JSON.stringify(choice.order) === JSON.stringify(order)}
                onClick={() => setOrder(choice.order)}
              >
                {choice.label}
              </button>
            </li>
          ))}
        </ul>
        {isRefused ? (
          <Empty title="Nothing to print" advice={printout.message} />
        ) : (
          <Preview printout={printout} size={size} onCount={setPages} />
        )}
      </div>
    </Dialog>
  );
}
