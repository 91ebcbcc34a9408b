const list = new Intl.ListFormat("en-GB");

/** "Ada, Bram and Cora". */
export function listed(names: readonly string[]): string {
  return list.format(names);
}

/** "1 day", "3 days". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
