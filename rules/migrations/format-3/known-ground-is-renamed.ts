import type { Migration } from "../migration";

export const knownGroundIsRenamed: Migration = { tableNames: { clearings: "knownGround" } };
