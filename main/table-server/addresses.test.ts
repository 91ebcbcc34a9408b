import { expect, test } from "vitest";
import { addressesOf } from "./addresses";

const adapter = (address, more = {}) => [{ address, family: "IPv4", internal: false, ...more }];

test("the room's Wi-Fi comes before cables, virtual machines, VPNs and an adapter that found no router", () => {
  const adapters = {
    lo: adapter("127.0.0.1", { internal: true }),
    "VirtualBox Host-Only Network": adapter("192.168.56.1"),
    docker0: adapter("172.17.0.1"),
    utun3: adapter("10.8.0.2"),
    eth1: adapter("169.254.7.7"),
    eth0: adapter("10.0.0.4"),
    "Wi-Fi": [...adapter("fe80::1", { family: "IPv6" }), ...adapter("10.0.0.5")],
  };
  expect(addressesOf(adapters)).toEqual([
    "10.0.0.5",
    "10.0.0.4",
    "169.254.7.7",
    "192.168.56.1",
    "10.8.0.2",
    "172.17.0.1",
  ]);
});
