import { parseArgs } from "node:util";
import { z } from "zod";
import { SKILLS } from "../../rules/records/temperament";
import { USUAL_SEED } from "../../rules/tactics/forecast/forecast";

const MOST_FIGHTS = 100_000;

export const FORECAST_USAGE = `Usage: riposte --forecast [FILE] [--encounter NAME] [--fights N] [--seed N] [--party SKILL] [--foes SKILL] [--json]

  FILE              a campaign, which is only read; without one, the first sample
  --encounter NAME  which encounter; without it, the one that is open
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
  fights: wholeNumber("--fights", 1, MOST_FIGHTS).optional(),
  seed: wholeNumber("--seed", -(2 ** 31), 2 ** 32 - 1).default(USUAL_SEED),
  party: skill("--party"),
  foes: skill("--foes"),
  json: z.boolean().default(false),
  help: z.boolean().default(false),
});

export function readOptions(args: string[]): z.output<typeof optionsSchema> {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      encounter: text,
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
