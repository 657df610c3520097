import type { RouterClient } from "@orpc/server";
import { accountsApi } from "~/features/accounts/api.server";
import { bookingApi } from "~/features/booking/api.server";
import { clientsApi } from "~/features/clients/api.server";
import { insightsApi } from "~/features/insights/api.server";
import { notificationsApi } from "~/features/notifications/api.server";
import { settingsApi } from "~/features/settings/api.server";
import { siteApi } from "~/features/site/api.server";
import { workflowsApi } from "~/workflows/api.server";

/** Every procedure is at /rpc. Those with a `route` are also published under /api/v1. */
export const router = {
  settings: settingsApi,
  accounts: accountsApi,
  notifications: notificationsApi,
  clients: clientsApi,
  site: siteApi,
  booking: bookingApi,
  insights: insightsApi,
  workflows: workflowsApi,
};

export type Api = RouterClient<typeof router>;
