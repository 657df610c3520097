export { getCaseStudies, getHomePage, readPublished } from "./content/read-page.server";
