// Content is plain data, and the editor reads its form from the data's shape. So a list is something
// that the owner may lengthen or shorten, and whatever a layout depends on is a named key instead.

/** An uploaded picture. Without one, the page shows its own drawing. */
export type Photo = { id: string; alt: string } | null;
export const noPhoto = null as Photo;

/** What every public page must have. */
export type PageContent = {
  searchListing: { pageTitle: string; description: string };
  hero: { label: string; title: string; lead: string; photo: Photo; [more: string]: unknown };
  [section: string]: unknown;
};

export type Question = { question: string; answer: string };
export type Point = { name: string; text: string };

export type ServiceContent = PageContent & {
  handover: { title: string; text: string; groups: { name: string; items: string[] }[] };
  sampleWeek: { title: string; text: string; days: { name: string; items: string[] }[] };
  tools: { title: string; text: string; items: string[] };
  fit: { title: string; suits: string[]; lookElsewhere: string };
  questions: Question[];
  closing: { title: string; lead: string };
};

/** "*beside you*" is italic on the page, and plain in a title bar or a mail. */
export function plainText(text: string): string {
  return text.replace(/\*([^*]+)\*/g, "$1").replace(/\s+/g, " ");
}
