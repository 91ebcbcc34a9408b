import type { Rule } from "../../engine/core/rule";
import { features } from "./features";
import { furniture } from "./furniture";
import { improvisedChecks } from "./improvised-checks";
import { lastingConditions } from "./lasting-conditions";
import { mounts } from "./mounts";
import { ordinaryActions } from "./ordinary-actions";
import { torches } from "./torches";
import { zones } from "./zones";

/** The core rules, in every game, for whatever the players try. */
export const IMPROVISING: Rule[] = [
  improvisedChecks,
  features,
  lastingConditions,
  zones,
  torches,
  ordinaryActions,
  mounts,
  furniture,
];
