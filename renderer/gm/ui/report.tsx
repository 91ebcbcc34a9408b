import { signal } from "@preact/signals";
import { Button } from "./button";
import { Dialog } from "./dialog";

const MOST_LINES = 1_000;

interface Report {
  title: string;
  summary: string;
  lines: string[];
}

/** What an import could not take as it stood, when that is too much for a notice. */
export const report = signal<Report>();

export function ReportDialog({ title, summary, lines }: Report) {
  const close = () => {
    report.value = undefined;
  };
  const footer = (
    <Button look="primary" shortcut="Enter" autofocus onClick={close}>
      Close
    </Button>
  );
  return (
    <Dialog title={title} footer={footer} onClose={close}>
      <p>{summary}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul class="report" tabIndex={0}>
        {lines.slice(0, MOST_LINES).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
        {lines.length > MOST_LINES && <li>And {lines.length - MOST_LINES} more.</li>}
      </ul>
    </Dialog>
  );
}
