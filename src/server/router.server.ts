import type { RouterClient } from "@orpc/server";
import { accountsApi } from "~/features/accounts/api.server";
import { assistantsApi } from "~/features/assistants/api.server";
import { bookingApi } from "~/features/booking/api.server";
import { clientsApi } from "~/features/clients/api.server";
import { importsApi } from "~/features/imports/api.server";
import { insightsApi } from "~/features/insights/api.server";
import { notificationsApi } from "~/features/notifications/api.server";
import { placementsApi } from "~/features/placements/api.server";
import { searchApi } from "~/features/search/api.server";
import { settingsApi } from "~/features/settings/api.server";
import { siteApi } from "~/features/site/api.server";
import { trainingApi } from "~/features/training/api.server";
import { workflowsApi } from "~/workflows/api.server";

/** Every procedure is at /rpc. Those with a `route` are also published under /api/v1. */
export const router = {
  settings: settingsApi,
  accounts: accountsApi,
  notifications: notificationsApi,
  clients: clientsApi,
  assistants: assistantsApi,
  site: siteApi,
  booking: bookingApi,
  training: trainingApi,
  placements: placementsApi,
  imports: importsApi,
  search: searchApi,
  insights: insightsApi,
  workflows: workflowsApi,
};

export type Api = RouterClient<typeof router>;
