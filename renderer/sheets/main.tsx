import "../shared/theme.css";
import { render } from "preact";
import type { Bridge } from "../../rules/protocol";
import { printableArea } from "../../rules/views/paper/paper-sizes";
import { fitPages } from "./fitting";
import { pageRules } from "./page";
import { Pages } from "./pages";
import { mapsPainted } from "./painted-map";

declare global {
  interface Window {
    press: Pick<Bridge, "call">;
  }
}

const { call } = window.press;

async function layOut(): Promise<void> {
  const { printout, size } = await call("sheets.job");
  // The pages are measured, so the font must be there first.
  await Promise.all([...document.fonts].map((font) => font.load()));
  document.title = printout.title;
  render(
    <>
      <style>{pageRules(printout, size)}</style>
      <Pages printout={printout} size={size} />
    </>,
    document.body,
  );
  fitPages(document, printableArea(size));
  await mapsPainted();
  await Promise.allSettled([...document.images].map((image) => image.decode()));
}

layOut().then(
  () => call("sheets.ready", {}),
  (error) => call("sheets.ready", { failure: String(error) }),
);
