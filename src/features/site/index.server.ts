export { getCaseStudies, getHomePage, readPublished } from "./content/read-page.server";
export { siteRules } from "./client-data.server";
