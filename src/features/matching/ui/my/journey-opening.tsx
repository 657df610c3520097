import { ArrowRight } from "lucide-react";
import { href, Link } from "react-router";
import { isBooked } from "~/features/booking/model";
import { myPagePath } from "~/features/clients/my-page/model";
import { useClient } from "~/features/clients/ui/my/me";
import { dateIn, formatTime, zoneName } from "~/platform/time/format";
import { Signature, Sunrise } from "~/ui/site/art/object-scenes";
import { Drafting, InConversation, Rising } from "~/ui/site/art/people-scenes";
import { longDay } from "~/ui/site/my/dates";
import { Opening } from "~/ui/site/my/pieces";
import type { Journey } from "./journey";

const CLIENT_STEP_LABEL = "Your next step";
const AGENCY_STEP_LABEL = "What happens next";

function BookCall({ label }: { label: string }) {
  return (
    <div className="actions">
      <a className="btn" href={href("/book-assessment")}>
        {label} <ArrowRight />
      </a>
    </div>
  );
}

function AwaitCall({ calls }: Journey) {
  const { timeZone } = useClient();
  const call = calls.findLast((one) => one.kind === "assessment" && isBooked(one));
  if (!call || call.hasPassed) {
    return (
      <Opening
        label={AGENCY_STEP_LABEL}
        title={
          <>
            We will be <em>in touch.</em>
          </>
        }
        lead="The time of your call has passed. Once we have written up what you told us, the search begins and you can follow it here."
        aside={<Drafting />}
      />
    );
  }
  const time = `${formatTime(call.startsAt, timeZone)}, ${zoneName(timeZone, call.startsAt)}`;
  return (
    <Opening
      label={CLIENT_STEP_LABEL}
      title={
        <>
          Your call is on <em>{longDay(dateIn(call.startsAt, timeZone))}.</em>
        </>
      }
      lead={
        <span
          suppressHydrationWarning
        >{`At ${time}. There is nothing to prepare and nothing to pay.`}</span>
      }
      aside={<InConversation />}
    >
      <div className="actions">
        <a className="btn" href={call.path}>
          Join, reschedule or cancel <ArrowRight />
        </a>
      </div>
    </Opening>
  );
}

function AwaitShortlist({ timeline, today }: Journey) {
  const dueOn = timeline && !timeline.hasDeclined && timeline.shortlistDueOn;
  const apology = dueOn ? "This is taking longer than we promised, and we are sorry. " : "";
  const when =
    dueOn && dueOn >= today
      ? `You will meet your candidates here by ${longDay(dueOn)}, and we will email you when they are ready.`
      : `${apology}We will email you as soon as your candidates are here.`;
  const meanwhile = timeline?.replacesName
    ? "The replacement is free, and your handbook and open tasks transfer to the assistant you choose."
    : "There is nothing for you to do until then.";
  const isAgain = timeline?.hasDeclined === true || timeline?.wasAskedFor === true;
  const first = timeline?.replacesName ? "your next assistant." : "your top three.";
  const why =
    timeline?.replacesName && !timeline.wasAskedFor
      ? `We have started a search to replace ${timeline.replacesName}. `
      : "";
  return (
    <Opening
      label={AGENCY_STEP_LABEL}
      title={
        <>
          We are finding <em>{isAgain ? "a better fit." : first}</em>
        </>
      }
      lead={`${why}${when} ${meanwhile}`}
      aside={<Drafting />}
    />
  );
}

function Choose({ candidates, holdsUntil }: Journey) {
  const who = ["your candidate", "your top two"][candidates.length - 1] ?? "your top three";
  const isOne = candidates.length === 1;
  const lapsed = isOne
    ? "This candidate’s hours are no longer reserved, but you can still choose them if they are available."
    : "Their hours are no longer reserved, but you can choose anyone who is still available.";
  const hold = holdsUntil
    ? `We have reserved ${isOne ? "this candidate’s" : "their"} hours for you until ${longDay(holdsUntil)}.`
    : lapsed;
  return (
    <Opening
      label={CLIENT_STEP_LABEL}
      title={
        <>
          Meet <em>{who}.</em>
        </>
      }
      lead={`Choose now, or ask for an interview first. ${hold}`}
    />
  );
}

function AwaitStart({ name, startsOn }: { name: string; startsOn: string }) {
  return (
    <Opening
      label={CLIENT_STEP_LABEL}
      title={
        <>
          {name} starts on <em>{longDay(startsOn)}.</em>
        </>
      }
      lead="To get ready, write down how you like things done and add the tasks that you want handled first."
      aside={<Sunrise />}
    >
      <div className="actions">
        <Link className="btn" to={myPagePath("tasks")}>
          Add your first tasks <ArrowRight />
        </Link>
        <Link className="link" to={myPagePath("handbook")}>
          Write your handbook
        </Link>
      </div>
    </Opening>
  );
}

type Plan = { isWaiting: boolean; endsOn: string | null };

function NoAssistant({ plan }: { plan: Plan | null }) {
  const waiting =
    "Your plan starts on an assistant’s first day, and no month is billed until then.";
  const running = plan?.endsOn
    ? `Your plan’s last day is ${longDay(plan.endsOn)}.`
    : "Your plan stays in place.";
  return (
    <Opening
      label="Overview"
      title={
        <>
          You have no assistant <em>right now.</em>
        </>
      }
      lead={`${plan?.isWaiting ? waiting : running} No search is open at the moment. Contact us to talk about what comes next.`}
      aside={<Drafting />}
    />
  );
}

type JourneyOpeningProps = {
  plan: Plan | null;
  journey: Journey;
  /** The assistant whose first day is still to come. */
  coming?: { name: string; startsOn: string };
};

/** The client's next step, at every stage except day-to-day work with an assistant. */
export function JourneyOpening({ journey, coming, plan }: JourneyOpeningProps) {
  const { step, timeline } = journey;
  if (step === "await_call") return <AwaitCall {...journey} />;
  if (step === "choose") return <Choose {...journey} />;
  if (step === "await_start" && coming) return <AwaitStart {...coming} />;
  if (step === "await_shortlist") return <AwaitShortlist {...journey} />;
  if (step === "search_canceled") {
    return (
      <Opening
        label="Overview"
        title={
          <>
            Your search is <em>canceled.</em>
          </>
        }
        lead="We are not looking for an assistant for you right now. Book a call whenever you would like to start again."
        aside={<Rising />}
      >
        <BookCall label="Book a call" />
      </Opening>
    );
  }
  if (step === "book_call") {
    return (
      <Opening
        label={CLIENT_STEP_LABEL}
        title={
          <>
            Start with <em>one call.</em>
          </>
        }
        lead="We spend 30 minutes on your goals, your bottlenecks and the help you need. Your assistant can start 10 days later."
        aside={<InConversation />}
      >
        <BookCall label="Book Your Free Assessment" />
      </Opening>
    );
  }
  if (step === "await_offer") {
    return (
      <Opening
        label={AGENCY_STEP_LABEL}
        title={
          <>
            You chose <em>{timeline?.chosenName ?? "your assistant"}.</em>
          </>
        }
        lead="We are writing your plan, and will email you when it is ready to read. You are not committed until you accept it."
        aside={<Signature />}
      />
    );
  }
  if (step === "accept_offer") {
    const partner = timeline?.chosenName ? ` with ${timeline.chosenName}` : "";
    return (
      <Opening
        label={CLIENT_STEP_LABEL}
        title={
          <>
            Your plan is <em>ready.</em>
          </>
        }
        lead={`Read it through, then type your name to accept it and begin${partner}.`}
      />
    );
  }
  if (step === "ended") {
    return (
      <Opening
        label="Overview"
        title={
          <>
            We are here <em>when you need us.</em>
          </>
        }
        lead="No assistant is working for you right now. You can still read your tasks, messages, handbook, hours and invoices, but you cannot add tasks or messages."
        aside={<Rising />}
      >
        <BookCall label="Book a call" />
      </Opening>
    );
  }
  return <NoAssistant plan={plan} />;
}
