export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
}

/** A character with all totals worked out, under the rules in use. The editor and the printed pages both draw it. */
export interface Summary {
  /** "Level 3", or nothing. */
  subtitle?: string;
  /** Rows of boxed figures: stats, then saves or speed. */
  figures: { title: string; items: { label: string; value: string }[] }[];
  defense: { label: string; total: number; parts: { label: string; value: number }[] };
  /** Thresholds to mark among the HP boxes, each at a number of HP left. */
  hpMarks: { at: number; label: string }[];
  /** Short facts to print under the boxes: "Staggered by a hit of 6 or more". */
  hpNotes: string[];
  /** Weapons first; then spells, techniques, injuries. `blankRows` is room for pencil. */
  tables: (Table & { blankRows: number })[];
  /** Oddities that are allowed but worth a note. */
  remarks: string[];
}
