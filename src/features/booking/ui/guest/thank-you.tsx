import { href } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { callPath, wasMissed } from "../../model";
import { CallCard } from "./call-card";
import { ReviewNotesForm } from "./review-notes-form";

type Confirmation = Output<typeof api.booking.assessments.getConfirmation> & { token: string };

const nextSteps = [
  ["Within 48 hours", "A real person reads your answers and writes to you."],
  ["Day 0", "Thirty minutes on your goals, your bottlenecks and who would suit you."],
  ["Days 3–7", "We search, and candidates do a real task from your list."],
  ["Day 8", "You meet your top three and choose. Nothing is due before then."],
  ["Day 10", "You begin together."],
];

function NextSteps() {
  return (
    <section className="next-steps">
      <h2>What happens next</h2>
      <ol>
        {nextSteps.map(([when, what]) => (
          <li key={when}>
            <b>{when}</b>
            <p>{what}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

function opening({
  call,
  email,
  isMailed,
  isOverShare,
}: Confirmation): [headline: string, lead: string] {
  if (!call) {
    const unreserved = isOverShare ? "We couldn’t reserve that time online. " : "";
    return [
      "We have your request.",
      `${unreserved}We will write to ${email} within 48 hours to find a time.`,
    ];
  }
  if (call.status === "cancelled")
    return ["Your call is canceled.", "You are welcome to book again."];
  if (wasMissed(call))
    return ["We missed you.", "Your call needs a new time, and you are welcome to book one."];
  if (call.status === "held") return ["It was good to talk.", "Here is what happens next."];
  if (!call.canChange)
    return ["Your call’s time has come.", "If you could not join, you are welcome to book again."];
  // While no email goes out, this page is the visitor's only record.
  return [
    "You’re booked.",
    isMailed
      ? `Your invitation is on its way to ${email}.`
      : "Add it to your calendar, and keep this page: it is how you move or cancel the call.",
  ];
}

export function ThankYou({ confirmation }: { confirmation: Confirmation }) {
  const { firstName, call } = confirmation;
  const [headline, lead] = opening(confirmation);

  return (
    <>
      <div className="book-head">
        <div>
          <h1>
            Thank you, {firstName}. <em>{headline}</em>
          </h1>
          <p className="lead">{lead}</p>
        </div>
      </div>
      <div className="after-booking">
        <div>
          {call && (
            <CallCard call={call}>
              {call.canChange && (
                <a className="link" href={callPath(call.token)}>
                  Move or cancel your call
                </a>
              )}
              {!call.canChange && call.status !== "held" && (
                <a className="link" href={href("/book-assessment")}>
                  Book another time
                </a>
              )}
            </CallCard>
          )}
          <NextSteps />
        </div>
        <ReviewNotesForm {...confirmation} />
      </div>
    </>
  );
}

/** For someone who opens the page without a booking's link. */
export function PlainThankYou({ isBrokenLink }: { isBrokenLink: boolean }) {
  return (
    <div className="after-booking plain">
      <div>
        <h1>
          Thank you for <em>stopping by.</em>
        </h1>
        <p className="lead">
          {isBrokenLink ? "We couldn’t find a booking for this link. " : ""}
          If you have booked, your call is in your confirmation email. If not, it takes a minute.
        </p>
        <div className="actions">
          <a className="btn" href={href("/book-assessment")}>
            Book Your Free Assessment
          </a>
        </div>
      </div>
      <NextSteps />
    </div>
  );
}
