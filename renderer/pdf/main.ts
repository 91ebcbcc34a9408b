// A hidden page that reads one PDF's form fields. It draws nothing, and pdfjs-dist's scripting is never loaded.
import "pdfjs-dist/legacy/build/pdf.worker.mjs";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { pdfFields } from "../../rules/basics/pdf-fields";
import type { Bridge } from "../../rules/protocol";

declare const reader: Pick<Bridge, "call">;

async function run(): Promise<void> {
  await reader.call("pdf.finish", await pdfFields(getDocument, await reader.call("pdf.job")));
}

run().catch((error: Error) => reader.call("pdf.fail", error.message));
