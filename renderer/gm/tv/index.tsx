export function TvControls() {
  return null;
}

export function TvMapTools() {
  return null;
}
