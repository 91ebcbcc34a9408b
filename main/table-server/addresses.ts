import { hostname, type NetworkInterfaceInfo, networkInterfaces } from "node:os";

type Adapters = Record<string, Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[] | undefined>;

/** Adapters of virtual machines, containers and VPNs, which no phone in the room is on. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|tun|tap|utun|wg|zt|ppp|lxc|lxd)|virtual|vmware|wsl|vpn|tailscale|zerotier/i;
const WIRELESS = /^(wl|en0$)|wi-?fi|wireless/i;

/** Home routers hand out the first most often. The last is what an adapter gives itself when it finds no router. */
const RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/, /./];

/** This computer's addresses on its networks, the one that a phone most likely shares first. */
export function addressesOf(adapters: Adapters = networkInterfaces()): string[] {
  const found = Object.entries(adapters).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address }) => {
        const range = RANGES.findIndex((pattern) => pattern.test(address));
        return { address, rank: (VIRTUAL.test(name) ? 100 : 0) + 2 * range + (WIRELESS.test(name) ? 0 : 1) };
      }),
  );
  return found.sort((a, b) => a.rank - b.rank).map(({ address }) => address);
}

/** Any other name is some site's own, pointed at this computer so that its pages could read the table. */
export function isOwnHost(host: string | undefined, port: number): boolean {
  const [name = "", given = "80"] = host?.toLowerCase().split(":") ?? [];
  const computer = hostname()
    .toLowerCase()
    .replace(/\.local$/, "");
  const own = ["localhost", "127.0.0.1", computer, `${computer}.local`];
  return given === String(port) && (own.includes(name) || addressesOf().includes(name));
}
