import iconData from "../../../../assets/classic/library/icons.json" with { type: "json" };

const BY_NAME = Object.entries(iconData.names).map(([icon, words]) => ({
  icon,
  pattern: new RegExp(`\\b(?:${words})(?:e?s)?\\b`, "i"),
}));
const BY_KIND = new Map(Object.entries(iconData.kinds));

/** The first icon with a word of the creature's name, or else the one for its kind. */
export function iconFor(name: string, kind: string): string {
  return BY_NAME.find(({ pattern }) => pattern.test(name))?.icon ?? BY_KIND.get(kind) ?? iconData.otherwise;
}
