export function CharactersScreen() {
  return null;
}
