import { borneBy } from "../../engine/core/borne";
import type { State } from "../../engine/core/state";
import { poolsOf } from "../../engine/features/resources";
import { describeFeature, describeUses } from "../../engine/features/sentences";
import type { Character } from "../../records/character";
import type { Feature } from "../../records/features/feature";
import type { HeroSheet } from "./phone-view";

export function headingOf({ kind, level }: Feature): string {
  if (kind !== "spell") return kind === "item" ? "Items" : "Features";
  return level ? `Level ${level} spells` : "Spells";
}

/** A hero's slots and uses, and each feature in its own sentences: the spells last, by level. */
export function featuresOf(state: State, hero: Character): Pick<HeroSheet, "pools" | "features"> {
  const rankOf = ({ kind, level = 0 }: Feature) => (kind === "spell" ? 2 + level : Number(kind === "item"));
  const features = borneBy(state, hero).features.map(({ feature }) => feature);
  return {
    pools: poolsOf(state, hero).map(({ feature, level, left, most }) => ({
      label: level ? `Level ${level} slots` : feature.name,
      left,
      most,
    })),
    features: features
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .map((feature) => ({
        name: feature.name,
        heading: headingOf(feature),
        uses: feature.level && !feature.uses ? "" : describeUses(feature),
        description: describeFeature(state, feature, hero),
      })),
  };
}
