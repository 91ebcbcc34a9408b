/** Wayland does not let an app put a window on a display of its choice, so Riposte uses the session's
 * X server if it has one. Chromium reads this flag before any script runs: it must be on the command line.
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 * @param {string[]} args in which the user may have chosen for themselves */
export function x11Flags(platform, env, args) {
  const isWayland = platform === "linux" && (env.XDG_SESSION_TYPE === "wayland" || env.WAYLAND_DISPLAY);
  const isChosen = args.some((arg) => arg.startsWith("--ozone-platform="));
  return isWayland && env.DISPLAY && !isChosen ? ["--ozone-platform=x11"] : [];
}
