import type { ComponentProps } from "react";
import { myPagePath } from "~/features/clients/my-page/model";
import { api, type Output } from "~/platform/api/client";
import { EmptyDoorway } from "~/ui/site/art/object-scenes";
import { InConversation } from "~/ui/site/art/people-scenes";
import { Opening } from "~/ui/site/my/pieces";
import { CheckInForm } from "./check-in-form";

function CheckInOpening(props: ComponentProps<typeof CheckInForm>) {
  return (
    <Opening
      label="A quick check-in"
      title={
        <>
          How is it going with <em>{props.assistantName}?</em>
        </>
      }
      lead="Your answer comes to us, and your assistant does not see it. If something is wrong, we would rather know now."
      aside={<CheckInForm {...props} />}
    />
  );
}

const endings = {
  answered: {
    title: (
      <>
        Thank you for <em>your feedback.</em>
      </>
    ),
    lead: "If anything needs fixing, we will be in touch. If the fit is wrong, you can ask for a free replacement in the client portal.",
    aside: <InConversation />,
  },
  closed: {
    title: (
      <>
        This check-in <em>has closed.</em>
      </>
    ),
    lead: "We would still like to hear how it is going. Look for a newer check-in in the client portal, or contact us.",
    aside: <EmptyDoorway />,
  },
  missing: {
    title: (
      <>
        We couldn’t find <em>that check-in.</em>
      </>
    ),
    lead: "The link may be incomplete. Choose a rating in the email again, or answer in the client portal.",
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
          Open the client portal
        </a>
      </div>
    </Opening>
  );
}
