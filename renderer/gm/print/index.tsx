export function PrintMenu() {
  return null;
}
