import { assessmentsApi } from "./assessments/api.server";
import { availabilityApi } from "./availability/api.server";
import { calendarApi } from "./calendar/api.server";
import { callsApi } from "./calls/admin-api.server";
import { guestCallApi } from "./calls/api.server";
import { feedsApi } from "./feeds/api.server";
import { linksApi } from "./links/api.server";
import { myBookingApi } from "./my/api.server";

export const bookingApi = {
  availability: availabilityApi,
  assessments: assessmentsApi,
  calendar: calendarApi,
  calls: callsApi,
  feeds: feedsApi,
  guestCall: guestCallApi,
  links: linksApi,
  my: myBookingApi,
};
