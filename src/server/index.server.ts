// The built server as a library, for browser tests and benchmarks that bring their own clock.
export { parseConfig } from "~/platform/config.server";
export { createAdmin } from "~/workflows/staff/create-admin.server";
export { openInstallation } from "./installation.server";
export { jobs } from "./jobs.server";
export { fillSampleAgency } from "./sample/agency.server";
export { serve } from "./serve.server";
