import { FileDown, Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { counted } from "../../../rules/basics/words";
import { type PaperSize, type PrintOrder, paperSizeSchema } from "../../../rules/views/paper/print-order";
import { call } from "../bridge";
import { announce, Button, Dialog, Empty, Segmented, warn } from "../ui";
import { MapOptions } from "./map-options";
import { Preview } from "./preview";
import { usePrintout } from "./use-printout";
import { WhatToPrint } from "./what-to-print";
import "../forms/panes.css";
import "./print.css";

const SIZES = paperSizeSchema.options.map((value) => ({ value, label: value }));

const saved = (file: string | undefined) => file && `Saved “${file}”.`;

interface Props {
  start: { order: PrintOrder; size: PaperSize };
  onClose(): void;
}

export function PrintDialog({ start, onClose }: Props) {
  const [asked, setAsked] = useState(start.order);
  const [size, setSize] = useState(start.size);
  const [pages, setPages] = useState(0);
  const [busy, setBusy] = useState(false);
  const prepared = usePrintout(asked, size);
  const ready = prepared && "printout" in prepared ? prepared : undefined;
  const isRefused = prepared !== undefined && !ready;
  const order = ready?.order ?? asked;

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
  const savePdf = () => finishWith(call("paper.save-pdf", order).then(saved));
  // The GM's page would go out without its forecast.
  const disabled = busy || isRefused || (!ready && asked.kind === "encounter");

  const footer = (
    <>
      <Segmented label="Paper" options={SIZES} value={size} onChange={chooseSize} />
      <span class="grow muted">{ready && counted(pages, "page")}</span>
      {asked.kind === "story" && (
        <Button
          icon={FileDown}
          disabled={disabled}
          onClick={() => finishWith(call("paper.save-markdown", asked.reader).then(saved))}
        >
          Save Markdown
        </Button>
      )}
      <Button icon={FileDown} disabled={disabled} onClick={savePdf}>
        Save PDF
      </Button>
      <Button look="primary" icon={Printer} shortcut="Enter" autofocus disabled={disabled} onClick={print}>
        Print
      </Button>
    </>
  );
  return (
    <Dialog title="Print" width={1120} footer={footer} onClose={onClose}>
      <div class="print-layout">
        <WhatToPrint first={start.order} chosen={asked} onChoose={setAsked} />
        {asked.kind === "map" && <MapOptions order={asked} onChange={setAsked} />}
        {ready && <Preview printout={ready.printout} size={size} onCount={setPages} />}
        {prepared && "hindrance" in prepared && (
          <Empty title="Nothing to print" advice={prepared.hindrance} />
        )}
        {!prepared && asked.kind === "encounter" && (
          <Empty title="One moment" advice="The encounter is being played through for its forecast." />
        )}
      </div>
    </Dialog>
  );
}
