import { encode } from "uqr";
import type { Invitation } from "../../rules/protocol/players";

export function invitationTo(url: string): Invitation {
  const { data, size } = encode(url, { ecc: "M", border: 3 });
  const dots = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return { address: new URL(url).host, code: dots.join(""), size };
}
