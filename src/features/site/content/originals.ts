import type { PageKey } from "../pages";
import { about } from "./about";
import { contact } from "./contact";
import { faq } from "./faq";
import { help } from "./help";
import { home } from "./home";
import { privacy, terms } from "./legal";
import { videoMasterclass } from "./masterclass";
import type { PageContent } from "./model";
import { process } from "./process";
import { caseStudies, delegationBlueprint, resources } from "./resources";
import { businessOperations } from "./services/business-operations";
import { contentCreative } from "./services/content-creative";
import { customerService } from "./services/customer-service";
import { executiveSupport } from "./services/executive-support";
import { marketingSocialMedia } from "./services/marketing-social-media";
import { services } from "./services/overview";
import { specialProjects } from "./services/special-projects";
import { brand, claims, testimonials } from "./shared";

const originalPages = {
  home,
  services,
  "business-operations": businessOperations,
  "marketing-social-media": marketingSocialMedia,
  "customer-service": customerService,
  "executive-support": executiveSupport,
  "content-creative": contentCreative,
  "special-projects": specialProjects,
  process,
  about,
  faq,
  resources,
  "delegation-blueprint": delegationBlueprint,
  "video-masterclass": videoMasterclass,
  "case-studies": caseStudies,
  contact,
  help,
  privacy,
  terms,
} satisfies Record<PageKey, PageContent>;

/** Every document as it ships: the pages, and what several pages share. */
export const originals = { brand, claims, testimonials, ...originalPages };

export type Documents = typeof originals;
export type DocumentKey = keyof Documents;
export const documentKeys = Object.keys(originals) as DocumentKey[];
