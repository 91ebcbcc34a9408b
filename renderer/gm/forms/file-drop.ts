/** Props for an element that takes one dropped file with such a name. Others, and several at once, go on to the window. */
export function takesDrop(names: RegExp, take: (file: File) => void) {
  return {
    onDrop(event: DragEvent) {
      const [file, another] = event.dataTransfer?.files ?? [];
      if (!file || another || !names.test(file.name)) return;
      event.preventDefault();
      event.stopPropagation();
      take(file);
    },
  };
}
