import paths from "../../assets/icons/paths.json";
import portraits from "../../assets/icons/portraits.json";

const pathsByName = new Map(Object.entries(paths));

/** The side of the square that every icon is drawn in. */
export const ICON_BOX = 512;

export const ICON_CREDIT = "Icons by Lorc, Delapouite and the other artists of game-icons.net, CC BY 3.0";

export const isIcon = (name: string): boolean => pathsByName.has(name);

/** SVG path data. An unknown name gets a plain playing piece. */
export const iconPath = (name: string): string => pathsByName.get(name) ?? paths.meeple;

export const portraitIcons = Object.entries(portraits).map(([name, label]) => ({ name, label }));
