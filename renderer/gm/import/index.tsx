export function MapImport() {
  return null;
}
