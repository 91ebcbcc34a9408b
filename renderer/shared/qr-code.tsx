import type { Invitation } from "../../rules/protocol/players";

/** Black on white whatever the theme, which every camera reads. */
export function QrCode({ of: { code, size, address } }: { of: Invitation }) {
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label={`QR code of ${address}`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={code} />
    </svg>
  );
}
