import Database from "better-sqlite3";
import { backUp } from "./backups";
import { explain } from "./refusal";

export interface Chores {
  file: string;
  backupFolder: string;
  /** Pictures that may be unused. One still being imported must not be among them. */
  pictures: string[];
}

const MENTIONS = `
  SELECT EXISTS (SELECT 1 FROM records WHERE instr(body, @picture))
      OR EXISTS (SELECT 1 FROM head WHERE instr(pending, @picture))
      OR EXISTS (SELECT 1 FROM journal WHERE instr(changes, @picture))`;

/** The work that grows with the file: backs it up, and returns the pictures that nothing mentions. */
export function doChores({ file, backupFolder, pictures }: Chores): string[] {
  const db = new Database(file, { readonly: true, fileMustExist: true });
  try {
    backUp(db, backupFolder, new Date());
    const isMentioned = db.prepare(MENTIONS).pluck();
    return pictures.filter((picture) => !isMentioned.get({ picture }));
  } catch (error) {
    throw explain(error, file);
  } finally {
    db.close();
  }
}
