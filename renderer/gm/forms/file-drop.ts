/** Props for an element that takes a dropped file, which then goes to no one else. */
export function takesDrop(take: (file: File) => void) {
  return {
    onDragOver: (event: DragEvent) => event.preventDefault(),
    onDrop(event: DragEvent) {
      const file = event.dataTransfer?.files[0];
      if (!file || file.name.toLowerCase().endsWith(".riposte")) return;
      event.preventDefault();
      event.stopPropagation();
      take(file);
    },
  };
}
