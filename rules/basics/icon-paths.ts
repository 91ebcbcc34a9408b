// Apart from the icons' names, since only what draws them should pay for loading their outlines.
import paths from "../../assets/icons/paths.json" with { type: "json" };

const pathsByName = new Map(Object.entries(paths));

/** The side of the square that every icon is drawn in. */
export const ICON_BOX = 512;

export const isIcon = (name: string): boolean => pathsByName.has(name);

/** SVG path data. An unknown name gets a plain playing piece. */
export const iconPath = (name: string): string => pathsByName.get(name) ?? paths.meeple;
