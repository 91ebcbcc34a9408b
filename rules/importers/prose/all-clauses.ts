import { ADVANTAGE } from "./advantage";
import { AIMS } from "./aims";
import { PLACES } from "./area-shapes";
import { AREAS } from "./areas";
import { CLINGING } from "./clinging";
import { CONDITIONS } from "./conditions";
import { DEEDS } from "./deeds";
import { ENDS } from "./endings";
import { GAZES } from "./gazes";
import { GUARDS } from "./guards";
import { HITS } from "./hits";
import { HOLDS } from "./holds";
import { ONGOING } from "./ongoing";
import { OUTCOMES } from "./outcomes";
import { PASSIVES } from "./passives";
import { REACTIONS } from "./reactions";
import { SAVES } from "./saves";
import { SHAPES } from "./shapes";
import { SPLITTING } from "./splitting";
import { SURVIVING } from "./surviving";
import { SWALLOWING } from "./swallowing";
import { TALENTS } from "./talents";
import { TRIGGERS } from "./triggers";
import { VANISHING } from "./vanishing";

/** Of two that take up as many words, the earlier is tried first. */
export const CLAUSES = [
  REACTIONS,
  TRIGGERS,
  SURVIVING,
  HITS,
  GAZES,
  SPLITTING,
  SAVES,
  PLACES,
  AIMS,
  AREAS,
  HOLDS,
  SWALLOWING,
  CLINGING,
  CONDITIONS,
  ENDS,
  ONGOING,
  VANISHING,
  SHAPES,
  OUTCOMES,
  ADVANTAGE,
  PASSIVES,
  TALENTS,
  DEEDS,
  GUARDS,
].flat();
