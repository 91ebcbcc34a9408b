/** A PDF of one page with these text fields, which like D&D Beyond's are in no list of the form's. */
export function pdfForm(fields: Record<string, string>): Buffer {
  const text = (words: string) => `<FEFF${Buffer.from(words, "utf16le").swap16().toString("hex")}>`;
  const widgets = Object.entries(fields).map(
    ([name, value], index) =>
      `<</Subtype/Widget/FT/Tx/T${text(name)}/V${text(value)}/Rect[10 ${700 - index * 10} 90 ${710 - index * 10}]>>`,
  );
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Annots[${widgets.map((_, index) => `${index + 4} 0 R`).join(" ")}]>>`,
    ...widgets,
  ];
  const body = objects.map((each, index) => `${index + 1} 0 obj\n${each}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`);
}
