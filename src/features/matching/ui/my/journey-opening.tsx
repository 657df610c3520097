import { ArrowRight } from "lucide-react";
import { href, Link } from "react-router";
import { myPagePath } from "~/features/clients/my-page/model";
import { useClient } from "~/features/clients/ui/my/me";
import { dateIn, formatTime, zoneName } from "~/platform/time/format";
import { Signature, Sunrise } from "~/ui/site/art/object-scenes";
import { Drafting, InConversation, Rising } from "~/ui/site/art/people-scenes";
import { longDay } from "~/ui/site/my/dates";
import { Opening } from "~/ui/site/my/pieces";
import type { Journey } from "./journey";

const YOURS = "Your next step";
const OURS = "What happens next";

function BookCall({ label }: { label: string }) {
  return (
    <div className="actions">
      <a className="btn" href={href("/book-assessment")}>
        {label} <ArrowRight />
      </a>
    </div>
  );
}

function AwaitCall({ calls, today }: Journey) {
  const { timeZone } = useClient();
  const call = calls.findLast(({ kind, status }) => kind === "assessment" && status === "booked");
  if (!call || dateIn(call.endsAt, timeZone) < today) {
    return (
      <Opening
        label={OURS}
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
      label={YOURS}
      title={
        <>
          We talk on <em>{longDay(dateIn(call.startsAt, timeZone))}.</em>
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
          Join, move or cancel <ArrowRight />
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
      ? `You will meet your candidates here by ${longDay(dueOn)}, and we will email you when you can.`
      : `${apology}We will email you as soon as your candidates are here.`;
  const meanwhile = timeline?.replacesName
    ? "The replacement is free, and your handbook and open tasks pass to whoever you choose."
    : "There is nothing for you to do until then.";
  const isAgain = timeline?.hasDeclined === true || Boolean(timeline?.replacesName);
  return (
    <Opening
      label={OURS}
      title={<>We are finding {isAgain ? <em>a better fit.</em> : <em>your top three.</em>}</>}
      lead={`${when} ${meanwhile}`}
      aside={<Drafting />}
    />
  );
}

function Choose({ candidates, holdsUntil }: Journey) {
  const who = ["your candidate", "your top two"][candidates.length - 1] ?? "your top three";
  const isOne = candidates.length === 1;
  const lapsed = isOne
    ? "Her hours are no longer reserved, but you can choose her if she is still free."
    : "Their hours are no longer reserved, but you can choose anyone who is still free.";
  const hold = holdsUntil
    ? `We are keeping ${isOne ? "her" : "their"} hours free for you until ${longDay(holdsUntil)}.`
    : lapsed;
  return (
    <Opening
      label={YOURS}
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
      label={YOURS}
      title={
        <>
          {name} starts on <em>{longDay(startsOn)}.</em>
        </>
      }
      lead="Give her a running start: note how you like things done, and what you want off your desk first."
      aside={<Sunrise />}
    >
      <div className="actions">
        <Link className="btn" to={myPagePath("tasks")}>
          Add her first tasks <ArrowRight />
        </Link>
        <Link className="link" to={myPagePath("handbook")}>
          Write your handbook
        </Link>
      </div>
    </Opening>
  );
}

type JourneyOpeningProps = {
  journey: Journey;
  /** The assistant whose first day is still to come. */
  coming?: { name: string; startsOn: string };
};

/** Her next step, at every step but the everyday one of working with her assistant. */
export function JourneyOpening({ journey, coming }: JourneyOpeningProps) {
  const { step, timeline } = journey;
  if (step === "await_call") return <AwaitCall {...journey} />;
  if (step === "choose") return <Choose {...journey} />;
  if (step === "await_start" && coming) return <AwaitStart {...coming} />;
  if (step === "book_call") {
    return (
      <Opening
        label={YOURS}
        title={
          <>
            It begins with <em>one call.</em>
          </>
        }
        lead="Thirty minutes on your goals, your bottlenecks and who could take them off your desk. Ten days later, she can start."
        aside={<InConversation />}
      >
        <BookCall label="Book Your Free Assessment" />
      </Opening>
    );
  }
  if (step === "await_offer") {
    return (
      <Opening
        label={OURS}
        title={
          <>
            You chose <em>{timeline?.chosenName ?? "your assistant"}.</em>
          </>
        }
        lead="We are writing your plan, and will email you when it is ready to read. Nothing binds you until you accept it."
        aside={<Signature />}
      />
    );
  }
  if (step === "accept_offer") {
    const partner = timeline?.chosenName ? ` with ${timeline.chosenName}` : "";
    return (
      <Opening
        label={YOURS}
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
        label="Your page"
        title={
          <>
            We are here <em>when you need us.</em>
          </>
        }
        lead="No assistant is working for you at present. Your handbook, hours and invoices stay here, ready for next time."
        aside={<Rising />}
      >
        <BookCall label="Book a call" />
      </Opening>
    );
  }
  return <AwaitShortlist {...journey} />;
}
