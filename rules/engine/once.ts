/** Makes a value when it is first asked for, so that starting the app does not wait for it. */
export function once<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
