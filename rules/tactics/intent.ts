import type { Intent } from "../engine/core/action";

/** An intent with nothing overruled. It is whole, so a simulation need not check it. */
export function intentOf(
  actor: string,
  action: string,
  parts: Partial<Pick<Intent, "target" | "choices" | "area">> = {},
): Intent {
  const { target, choices = {}, area } = parts;
  return { actor, action, target, choices, switches: {}, adHoc: 0, area };
}
