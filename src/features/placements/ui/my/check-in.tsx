import type { ComponentProps } from "react";
import { myPagePath } from "~/features/clients/my-page/model";
import { api, type Output } from "~/platform/api/client";
import { EmptyDoorway } from "~/ui/site/art/object-scenes";
import { InConversation } from "~/ui/site/art/people-scenes";
import { Opening } from "~/ui/site/my/pieces";
import { CheckInForm } from "./check-in-form";

export function CheckInOpening(props: ComponentProps<typeof CheckInForm>) {
  return (
    <Opening
      label="A quick check-in"
      title={
        <>
          How is it going with <em>{props.assistantName}?</em>
        </>
      }
      lead="Your answer comes to us, and she does not see it. If something is wrong, we would rather know now."
      aside={<CheckInForm {...props} />}
    />
  );
}

const endings = {
  answered: {
    title: (
      <>
        Thank you. <em>We have it.</em>
      </>
    ),
    lead: "If anything needs putting right, we will be in touch. And if the fit is wrong, you can ask for a free replacement on your page.",
    aside: <InConversation />,
  },
  closed: {
    title: (
      <>
        This check-in <em>has closed.</em>
      </>
    ),
    lead: "We would still like to hear how it is going. Any newer check-in is on your page, or you can write to us.",
    aside: <EmptyDoorway />,
  },
  missing: {
    title: (
      <>
        We couldn’t find <em>that check-in.</em>
      </>
    ),
    lead: "The link may have been cut short. Try the numbers in your email again, or answer on your page.",
    aside: <EmptyDoorway />,
  },
};

type CheckInByLinkProps = {
  token: string;
  score?: number;
  checkIn: Output<typeof api.checkIns.getByLink> | null;
};

export function CheckInByLink({ token, score, checkIn }: CheckInByLinkProps) {
  const { state = "missing", assistantName = "" } = checkIn ?? {};
  if (state === "open") {
    return (
      <CheckInOpening
        {...{ assistantName, score }}
        submit={(answer) => api.checkIns.answerByLink({ ...answer, token })}
      />
    );
  }
  return (
    <Opening label="A quick check-in" {...endings[state]}>
      <div className="actions">
        <a className="btn ink" href={myPagePath()}>
          Open my page
        </a>
      </div>
    </Opening>
  );
}
