import path from "node:path";
import { app, type WebContents } from "electron";
import { type PaperSize, type PrintOrder, paperSizeSchema } from "../../rules/engine/paper/print-order";
import { printoutOf } from "../../rules/engine/paper/printout";
import type { Context } from "../context";
import { setUpRoster } from "../roster";
import { setUpRulebook } from "../rulebook";
import { answerPresses, withPages } from "./press";
import { askWhereToSave, saveFile } from "./user-files";

const LETTER_COUNTRIES = ["US", "CA", "MX", "PH", "CL", "CO", "VE"];

function paperSize({ preference }: Context) {
  const usual = LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? "Letter" : "A4";
  return preference("paper", paperSizeSchema, usual);
}

async function writePdf({ campaign }: Context, order: PrintOrder, size: PaperSize, file: string) {
  const pdf = await withPages({ printout: printoutOf(campaign.state, order), size }, (page) =>
    page.printToPDF({
      pageSize: size,
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
    }),
  );
  await saveFile(file, pdf);
}

/** Resolves to false if the system's dialog is cancelled. */
function sendToPrinter(page: WebContents, pageSize: PaperSize): Promise<boolean> {
  return new Promise((resolve, reject) => {
    page.print({ pageSize, printBackground: true }, (printed, reason) => {
      if (printed || /cancel/i.test(reason)) resolve(printed);
      else
        reject(new Error(`Nothing was printed. Check that a printer is set up, or save a PDF. (${reason})`));
    });
  });
}

export function setUpPaper(context: Context): void {
  const { campaign, handle } = context;
  const size = paperSize(context);
  answerPresses();
  setUpRoster(context);
  setUpRulebook(context);

  handle("paper.size", size.get);
  handle("paper.set-size", size.set);

  handle("paper.print", (order) => {
    const job = { printout: printoutOf(campaign.state, order), size: size.get() };
    return withPages(job, (page) => sendToPrinter(page, job.size));
  });

  handle("paper.save-pdf", async (order) => {
    const { title } = printoutOf(campaign.state, order);
    const file = await askWhereToSave(context, title, { name: "PDF", extensions: ["pdf"] });
    if (!file) return undefined;
    await writePdf(context, order, size.get(), file);
    return path.basename(file);
  });
}

/** Carries out `--sheets`. What it throws becomes a line on standard error and exit status 1. */
export function writePartySheets(context: Context, file: string): Promise<void> {
  return writePdf(context, { kind: "party" }, paperSize(context).get(), file);
}
