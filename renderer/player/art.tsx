import type { Portrait as Likeness } from "../../rules/records/character";
import { withKey } from "./connection";

export const iconAddress = (name: string): string => `/icons/${encodeURIComponent(name)}`;

export function tileAddress(picture: string, { level = 0, column = 0, row = 0 } = {}): string {
  return withKey(`/pictures/${encodeURIComponent(picture)}/${level}/${column}/${row}`);
}

export function portraitAddress(portrait: Likeness): string {
  return "icon" in portrait ? iconAddress(portrait.icon) : tileAddress(portrait.picture.id);
}

export function Icon({ name }: { name: string }) {
  return <img class="icon" src={iconAddress(name)} alt="" />;
}
