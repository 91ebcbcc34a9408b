import { useLayoutEffect, useRef } from "preact/hooks";
import type { MenuAction } from "../../rules/protocol/campaign";
import { on } from "./bridge";

/** Carries out an item of the native menu while the component is mounted. */
export function useMenu(item: MenuAction, handle: () => void): void {
  const handler = useRef(handle);
  handler.current = handle;
  useLayoutEffect(() => on("menu", (chosen) => chosen === item && handler.current()), [item]);
}
