import type { Migration } from "../migration";
import { disarmedBecomesDropped } from "./disarmed-becomes-dropped";
import { dynamicSpellsBecomeSpecials } from "./dynamic-spells-become-specials";
import { eventsBecomePhrases } from "./events-become-phrases";
import { fightsRecordTurns } from "./fights-record-turns";
import { goadsNameTheirSource } from "./goads-name-their-source";
import { heldHarmIsRenamed } from "./held-harm-is-renamed";
import { injuriesBecomeFeatures } from "./injuries-become-features";
import { knownGroundIsRenamed } from "./known-ground-is-renamed";
import { martialSpellsBecomeSpecials } from "./martial-spells-become-specials";
import { missingListsAreFilled } from "./missing-lists-are-filled";
import { specialsBecomeFeatures } from "./specials-become-features";
import { switchesNameTheirRoll } from "./switches-name-their-roll";
import { techniquesBecomeFeatures } from "./techniques-become-features";
import { traitsBecomeFeatures } from "./traits-become-features";

export const format3: Migration[] = [
  // These bring what is left of format 1 to the shapes of format 2, which the later ones can then count on.
  knownGroundIsRenamed,
  missingListsAreFilled,
  fightsRecordTurns,
  heldHarmIsRenamed,
  disarmedBecomesDropped,
  martialSpellsBecomeSpecials,
  dynamicSpellsBecomeSpecials,
  specialsBecomeFeatures,
  traitsBecomeFeatures,
  techniquesBecomeFeatures,
  injuriesBecomeFeatures,
  goadsNameTheirSource,
  switchesNameTheirRoll,
  eventsBecomePhrases,
];
