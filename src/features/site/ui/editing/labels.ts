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
