export function CampaignMenu() {
  return null;
}

export function CampaignDialogs() {
  return null;
}
