/** Why a command cannot be carried out, in words for the GM. Nothing has changed. */
export class Refusal extends Error {
  /** The rules say no, but the GM may overrule them. */
  readonly forcible: boolean;

  constructor(reason: string, { forcible = false } = {}) {
    super(reason);
    this.forcible = forcible;
  }
}
