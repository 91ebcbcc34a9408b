import { z } from "zod";
import type { HeroReading } from "../records/hero-file";
import { call } from "./call";

export interface HeroFiles {
  readings: HeroReading[];
  /** Each names a file and says why it was not read. */
  failures: string[];
  /** The files that hold no character, and may be maps. */
  others: string[];
}

const field = z.object({
  name: z.string(),
  value: z.string(),
  page: z.number(),
  x: z.number(),
  y: z.number(),
});

export const heroesCalls = {
  /** Without paths, the GM is asked to choose. */
  "heroes.read": call(z.array(z.string()).optional()).returning<HeroFiles>(),
  "pdf.job": call(z.undefined(), "pdf").returning<Uint8Array>(),
  "pdf.finish": call(z.array(field).max(20_000), "pdf").returning(),
  "pdf.fail": call(z.string(), "pdf").returning(),
};
