import { parseArgs } from "node:util";
import { z } from "zod";
import { SKILLS } from "../../rules/records/temperament";
import { USUAL_SEED } from "../../rules/tactics/forecast/forecast";

const MOST_FIGHTS = 100_000;
const MOST_FEET_APART = 600;

export const FORECAST_USAGE = `Usage: riposte --forecast [FILE] [--encounter NAME] [--fights N] [--seed N] [--party SKILL] [--foes SKILL] [--json]
       riposte --forecast --hero WHO --against WHO [--apart FEET] [OPTIONS]


  FILE              a campaign, which is only read; without one, the first sample
  --encounter NAME  which encounter; without it, the one that is open
  --hero WHO        in place of a campaign: one of the party, in Classic d20 on open ground; repeat it for more
  --against WHO     the same, for the foes: "3 wolves", "fighter 5", a hero's file or a stat block's
  --apart FEET      how far apart those two sides start; 30 unless told
  --fights N        how many fights to play; 1000 unless there is a great crowd
  --seed N          the same seed gives the same result
  --party SKILL     careless, steady (the default) or sharp
  --foes SKILL      the same, for foes that have no skill of their own
  --json            print the figures as JSON`;

function wholeNumber(flag: string, least: number, most: number) {
  const error = `${flag} needs a whole number from ${least} to ${most}.`;
  return z
    .string()
    .regex(/^-?\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(least, error).max(most, error));
}

const skill = (flag: string) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(SKILLS, `${flag} needs careless, steady or sharp.`))
    .default("steady");

const optionsSchema = z.object({
  files: z.array(z.string()).max(1, "Name one campaign at most."),
  encounter: z.string().optional(),
  hero: z.array(z.string()).default([]),
  against: z.array(z.string()).default([]),
  apart: wholeNumber("--apart", 5, MOST_FEET_APART).optional(),
  fights: wholeNumber("--fights", 1, MOST_FIGHTS).optional(),
  seed: wholeNumber("--seed", -(2 ** 31), 2 ** 32 - 1).default(USUAL_SEED),
  party: skill("--party"),
  foes: skill("--foes"),
  json: z.boolean().default(false),
  help: z.boolean().default(false),
});

export type Options = z.output<typeof optionsSchema>;

export function readOptions(args: string[]): Options {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      encounter: text,
      hero: { ...text, multiple: true },
      against: { ...text, multiple: true },
      apart: text,
      fights: text,
      seed: text,
      party: text,
      foes: text,
      json: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  const parsed = optionsSchema.safeParse({ ...values, files: positionals });
  if (!parsed.success) throw new Error(parsed.error.issues[0]?.message);
  return parsed.data;
}
