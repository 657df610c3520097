import { assessmentsApi } from "./assessments/api.server";
import { availabilityApi } from "./availability/api.server";
import { guestCallApi } from "./calls/api.server";

export const bookingApi = {
  availability: availabilityApi,
  assessments: assessmentsApi,
  guestCall: guestCallApi,
};
