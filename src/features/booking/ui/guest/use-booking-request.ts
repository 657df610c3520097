import { useState } from "react";
import { useNavigate } from "react-router";
import { api, errorCode, errorMessage, fieldProblems } from "~/platform/api/client";
import type { FieldProblems } from "~/platform/errors";
import { emailProblem } from "~/platform/text-rules";

type Booking = Parameters<typeof api.booking.assessments.book>[0];

const fieldsOnPage = ["firstName", "lastName", "email", "businessName", "phone", "websiteUrl"];

// Caught here so that they show at once. The server checks these and all the rest.
function obviousProblems(booking: Booking, needsTime: boolean): FieldProblems {
  const email = emailProblem(booking.email.trim());
  return {
    ...(needsTime &&
      !booking.start && { start: "Choose a time, or tell us that none of them work." }),
    ...(!booking.firstName.trim() && { firstName: "Enter your first name" }),
    ...(email && { email }),
  };
}

function problemsFrom(error: unknown): FieldProblems {
  if (errorCode(error) === "SLOT_TAKEN") return { start: errorMessage(error) };
  const problems = fieldProblems(error);
  if (fieldsOnPage.some((name) => problems[name])) return problems;
  return { form: Object.values(problems)[0] ?? errorMessage(error) };
}

/** Sends the form. In `problems`, "start" is about the chosen time and "form" belongs to no field. */
export function useBookingRequest(onTimeTaken: () => void, onBooked: (ref: string) => void) {
  const navigate = useNavigate();
  const [problems, setProblems] = useState<FieldProblems>({});
  const [isSending, setSending] = useState(false);

  /** Says whether it was booked. */
  async function send(booking: Booking, needsTime: boolean): Promise<boolean> {
    const obvious = obviousProblems(booking, needsTime);
    setProblems(obvious);
    if (Object.keys(obvious).length > 0) return false;

    setSending(true);
    try {
      const receipt = await api.booking.assessments.book(booking);
      const { pathname, search, searchParams } = new URL(receipt.confirmationUrl);
      if (receipt.start) onBooked(searchParams.get("ref") ?? "");
      await navigate(pathname + search);
      return true;
    } catch (error) {
      if (errorCode(error) === "SLOT_TAKEN") onTimeTaken();
      setProblems(problemsFrom(error));
      setSending(false);
      return false;
    }
  }

  function clearProblem(name: string) {
    if (!problems[name]) return;
    setProblems(Object.fromEntries(Object.entries(problems).filter(([field]) => field !== name)));
  }

  return { send, isSending, problems, clearProblem };
}
