// Typed text that the file could not take, on a full disk or after a move, is kept until it can be saved.
// It outlasts its field, and goes only to its own campaign or a copy of that.

const waiting = new Map<object, { campaign: string; retry(): void }>();
let openCampaign = "";
let failures = 0;

export function campaignIdentity(): string {
  return openCampaign;
}

export function noteCampaign(identity: string): void {
  openCampaign = identity;
}

export function noteFailedSave(): void {
  failures += 1;
}

/**
 * Resolves to false if the text is still unsaved, and `retry` is then called before the next command.
 * A refusal by the rules is final. `owner` is the field: its later text takes the place of its earlier.
 */
export async function saveTyped(
  owner: object,
  campaign: string,
  save: () => Promise<unknown>,
  retry: () => void,
): Promise<boolean> {
  waiting.delete(owner);
  if (campaign === openCampaign) {
    const before = failures;
    await save();
    if (failures === before) return true;
  }
  waiting.set(owner, { campaign, retry });
  return false;
}

export function retryUnsaved(): void {
  const due = [...waiting].filter(([, { campaign }]) => campaign === openCampaign);
  for (const [owner] of due) waiting.delete(owner);
  for (const [, { retry }] of due) retry();
}
