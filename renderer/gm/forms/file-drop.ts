/** Props for an element that takes dropped files with such a name. Others go on to the window. */
export function takesDrop(names: RegExp, take: (file: File) => void) {
  return {
    onDrop(event: DragEvent) {
      const file = event.dataTransfer?.files[0];
      if (!file || !names.test(file.name)) return;
      event.preventDefault();
      event.stopPropagation();
      take(file);
    },
  };
}
