import { useEffect, useRef, useState } from "preact/hooks";
import { MARGIN, printableArea } from "../../../rules/views/paper/paper-sizes";
import type { PaperSize } from "../../../rules/views/paper/print-order";
import type { Printout } from "../../../rules/views/paper/printout";
import { fitPages } from "../../sheets/fitting";
import { Pages } from "../../sheets/pages";
import { DotsPerInch } from "../../sheets/painted-map";

const PREVIEW_DOTS = 56;

interface PreviewProps {
  printout: Printout;
  size: PaperSize;
  onCount(pages: number): void;
}

/** The printed pages themselves, flowed into columns of the paper's size, which break just as pages do. */
export function Preview({ printout, size, onCount }: PreviewProps) {
  const flow = useRef<HTMLDivElement>(null);
  const [pages, setPages] = useState(1);
  const { width, height } = printableArea(size);
  // Not a layout effect: the dialog is not shown until those have run.
  useEffect(() => {
    if (flow.current) fitPages(flow.current, { width, height });
    const count = flow.current?.firstElementChild?.getClientRects().length ?? 1;
    setPages(count);
    onCount(count);
  }, [printout, size]);

  const measures = { "--width": `${width}mm`, "--height": `${height}mm`, "--margin": `${MARGIN}mm` };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus.
    <section class="print-preview" aria-label="Preview" tabIndex={0} style={measures} onWheel={turnPages}>
      <div class="leaves">
        {Array.from({ length: pages }, () => (
          <div class="leaf" />
        ))}
        <div ref={flow} class="page-flow" aria-hidden="true">
          <DotsPerInch.Provider value={PREVIEW_DOTS}>
            <Pages printout={printout} size={size} />
          </DotsPerInch.Provider>
        </div>
      </div>
    </section>
  );
}

/** The pages lie side by side, and most mice only scroll down. */
function turnPages(event: WheelEvent & { currentTarget: HTMLElement }): void {
  event.currentTarget.scrollLeft += event.deltaY;
}
