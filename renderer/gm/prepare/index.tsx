export function PrepareScreen() {
  return null;
}

export function EncounterMenu() {
  return null;
}

export function AddCombatants() {
  return null;
}
