import "../shared/theme.css";
import { render } from "preact";
import type { Bridge } from "../../rules/engine/protocol";
import { pageRules } from "./page";
import { Pages } from "./pages";

declare global {
  interface Window {
    press: Pick<Bridge, "call">;
  }
}

const { call } = window.press;

async function layOut(): Promise<void> {
  const { printout, size } = await call("sheets.job");
  // The foe roster measures itself as it is drawn, so the font must be there first.
  await Promise.all([...document.fonts].map((font) => font.load()));
  document.title = printout.title;
  render(
    <>
      <style>{pageRules(printout, size)}</style>
      <Pages printout={printout} size={size} />
    </>,
    document.body,
  );
  await Promise.allSettled([...document.images].map((image) => image.decode()));
}

layOut().then(
  () => call("sheets.ready", {}),
  (error) => call("sheets.ready", { failure: String(error) }),
);
