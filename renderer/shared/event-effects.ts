import type { LogEvent } from "../../rules/engine/core/log";
import { signed } from "../../rules/engine/dice/dice";
import type { Point } from "../../rules/geometry";
import type { Animation } from "../battlefield";
import { LOB } from "./aim-marks";

export function motionEffect({ kind, from, to }: NonNullable<LogEvent["motion"]>): Animation {
  return kind === "strike"
    ? { kind, from, to }
    : { kind: "projectile", from, to, arc: kind === "arc" ? LOB : 0 };
}

/** Healing is negative damage. */
export function damageEffect(at: Point, amount: number): Animation {
  return { kind: "float", at, text: signed(-amount), tone: amount < 0 ? "good" : "bad" };
}
