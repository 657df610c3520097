export { papersRules } from "./client-data.server";
export { hasSignedNda, listMissingPapers } from "./requirements.server";
export { listWaitingPapers } from "./signing/queries.server";
export { ensureStarterTemplates } from "./templates/starters.server";
export { listExpiringUploads } from "./uploads/signed-elsewhere.server";
export { listTaxForms } from "./uploads/tax-forms.server";
