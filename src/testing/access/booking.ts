import type { AccessTable } from ".";

export const bookingAccess: AccessTable = {
  "booking.availability.listSlots": "anyone",
  "booking.availability.getBookingRange": "anyone",
  "booking.availability.getMine": "admin",
  "booking.availability.setMine": "admin",
  "booking.assessments.book": "anyone",
  "booking.assessments.getConfirmation": "anyone",
  "booking.assessments.saveReviewNotes": "anyone",
  "booking.assessments.list": "admin",
  "booking.assessments.listSources": "admin",
  "booking.guestCall.get": "anyone",
  "booking.guestCall.getCalendarFile": "anyone",
  "booking.guestCall.listSlots": "anyone",
  "booking.guestCall.move": "anyone",
  "booking.guestCall.cancel": "anyone",
};
