export interface Named {
  name: string;
}

/** In the data files, gear or a feature is the name of a stock item, with whatever differs from it. */
export function fromStock(stock: Named[], wanted: Named[] = []): Named[] {
  return wanted.map((item) => ({ ...stock.find(({ name }) => name === item.name), ...item }));
}
