import { type Json, listIn } from "../json";

const SPECIAL = {
  kind: "ability",
  note: "",
  cost: "actions",
  actions: 1,
  uses: "unlimited",
  count: 1,
  rechargeOn: 5,
  once: false,
  aim: "foe",
  range: 5,
  size: 15,
  test: "none",
  stat: "",
  bonus: 0,
  against: "",
};

const OUTCOMES: Record<string, Json> = {
  damage: { type: "", half: false },
  healing: { type: "" },
  condition: { ends: "fight", rounds: 1 },
  push: { feet: 5 },
  zone: { look: "smoke", repeats: false },
  light: { bright: 20, dim: 40 },
};

/** A special with all the defaults of format 2. */
export function wholeSpecial(special: Json): Json {
  const outcomes = listIn(special.outcomes).map((outcome) => ({
    when: "works",
    on: "target",
    ...OUTCOMES[String(outcome.kind)],
    ...outcome,
  }));
  return { ...SPECIAL, ...special, outcomes };
}
