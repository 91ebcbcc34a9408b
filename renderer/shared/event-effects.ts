import { signed } from "../../rules/engine/play/dice";
import type { LogEvent } from "../../rules/engine/play/log";
import type { Point } from "../../rules/geometry";
import type { Effect } from "../battlefield";
import { LOB } from "./aim-marks";

export function motionEffect({ kind, from, to }: NonNullable<LogEvent["motion"]>): Effect {
  return kind === "strike"
    ? { kind, from, to }
    : { kind: "projectile", from, to, arc: kind === "arc" ? LOB : 0 };
}

/** Healing is negative damage. */
export function damageEffect(at: Point, amount: number): Effect {
  return { kind: "float", at, text: signed(-amount), tone: amount < 0 ? "good" : "bad" };
}
