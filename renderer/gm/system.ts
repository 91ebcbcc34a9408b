export type System = "mac" | "windows" | "linux";

function systemOf(platform: string): System {
  if (platform.startsWith("Mac")) return "mac";
  return platform.startsWith("Win") ? "windows" : "linux";
}

export const system = systemOf(navigator.platform);
