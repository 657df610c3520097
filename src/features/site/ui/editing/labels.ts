import { href } from "react-router";
import type { DocumentKey } from "../../content/originals";
import { pageKeys, pages } from "../../pages";

export const sharedDocuments = {
  brand: { name: "Logo and footer", note: "Logo, tagline, booking buttons and postal address" },
  claims: { name: "Claims", note: "The figures that your pages quote" },
  testimonials: { name: "Testimonials", note: "Shown on the home page" },
};

export const sharedKeys = Object.keys(sharedDocuments) as (keyof typeof sharedDocuments)[];
export const editableKeys: DocumentKey[] = [...sharedKeys, ...pageKeys];

export function describeDocument(key: DocumentKey): { name: string; note: string; path: string } {
  if (key === "brand" || key === "claims" || key === "testimonials")
    return { ...sharedDocuments[key], path: "/" };
  return { ...pages[key], note: pages[key].path };
}

export const documentPath = (key: DocumentKey) => `${href("/admin/settings/site")}?edit=${key}`;

const labels: Record<string, string> = {
  hero: "Top of the page",
  label: "Small heading",
  title: "Headline",
  lead: "Opening text",
  body: "Text",
  items: "List",
  link: "Link text",
  button: "Button text",
  videoUrl: "Video address",
  faq: "FAQ heading",
  fit: "Who it suits",
  closing: "End of the page",
  underSixFigures: "Share of founders under $100K",
  hoursSaved: "Hours saved a month",
  term: "Length of an agreement",
};

/** "howItWorks" reads "How it works". */
export function labelOf(key: string): string {
  const words = key.replace(/-|(?=[A-Z])/g, " ").toLowerCase();
  return labels[key] ?? words.charAt(0).toUpperCase() + words.slice(1);
}
