/** The tokens written out, since share images and PDFs are drawn where no stylesheet reaches. */
export const palette = {
  paper: "#faf6ee",
  ink: "#2b1428",
  inkSoft: "#574453",
  accent: "#b23f1a",
  apricot: "#f4b183",
  clay: "#cf5a2c",
  ochre: "#e3b04f",
  sage: "#b4bd9c",
  sand: "#eadbc3",
  plum: "#52244c",
  pine: "#2f5f58",
};
