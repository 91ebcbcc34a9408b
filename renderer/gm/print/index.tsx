import { signal } from "@preact/signals";
import { Printer } from "lucide-preact";
import type { PaperSize, PrintOrder } from "../../../rules/views/paper/print-order";
import { call } from "../bridge";
import { useMenu } from "../native-menu";
import { IconButton, warn } from "../ui";
import { PrintDialog } from "./print-dialog";

const request = signal<{ order: PrintOrder; size: PaperSize }>();

export function showPrintPreview(order: PrintOrder): void {
  call("paper.size").then((size) => {
    request.value = { order, size };
  }, warn);
}

function close(): void {
  request.value = undefined;
}

export function PrintMenu() {
  const showParty = () => showPrintPreview({ kind: "party" });
  useMenu("print-party", showParty);
  useMenu("print", showParty);
  return (
    <>
      <IconButton label="Print" icon={Printer} onClick={showParty} />
      {request.value && <PrintDialog start={request.value} onClose={close} />}
    </>
  );
}
