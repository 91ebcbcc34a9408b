import { z } from "zod";
import { profileSchema } from "./character";

/** A character as a player's own file has it, whole and rested. */
export const filedCharacterSchema = z.object({
  role: z.enum(["party", "bestiary"]),
  profile: profileSchema,
  /** The keys of the sheet that the file lacks, where the profile holds only a stand-in. */
  lacks: z.array(z.string()).max(100),
});
export type FiledCharacter = z.infer<typeof filedCharacterSchema>;

export interface HeroReading extends FiledCharacter {
  /** The id of the game that it is for. */
  game: string;
  /** What was missing or worked out, for the GM to check. */
  remarks: string[];
}
