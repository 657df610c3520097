import { describePause } from "~/features/agreements/ui/my/describe-pause";
import { useClient } from "~/features/clients/ui/my/me";
import { ServiceNote } from "~/features/workspace/ui/my/service-note";
import { DelegateBox } from "~/features/workspace/ui/task/delegate-box";
import { listOf } from "~/platform/text-rules";
import { formatCalendarDate } from "~/platform/time/format";
import { Note } from "~/ui/site/my/pieces";
import { Details } from "./details";
import type { Account, Work } from "./load";
import { Waiting } from "./waiting";

/** A pause or an end that is still to come. */
function ComingChange({ agreement }: Pick<Account, "agreement">) {
  const { pause, endsOn } = agreement?.state === "active" ? agreement : {};
  if (!pause && !endsOn) return null;
  return (
    <Note>
      {pause && `${describePause(pause, endsOn ?? null)} `}
      {endsOn &&
        `Your last day is ${formatCalendarDate(endsOn)}. After that, you can read your tasks and messages but not add any.`}
    </Note>
  );
}

/** The overview of a client who has an assistant, and of any colleague. */
export function AtWork(page: Work & { account: Account | null }) {
  const { work, account } = page;
  const { firstName, colleague } = useClient();
  const name = colleague?.name.split(" ")[0] ?? firstName;
  const team = listOf(work.team.map((assistant) => assistant.name));
  return (
    <>
      <div className="desk today">
        <div>
          <p className="label">{name ? `Hello, ${name}` : "Overview"}</p>
          <h1>
            {work.isOpen ? "What would you" : "Your shared"}{" "}
            <em>{work.isOpen ? "like to delegate?" : "tasks."}</em>
          </h1>
          {work.isOpen && <DelegateBox side="my" clientId={work.client.id} />}
          {colleague && team && (
            <p className="shared-with">
              Tasks go to {team}, and {work.client.name} can see them.
            </p>
          )}
          <ServiceNote {...work} />
          {account && <ComingChange {...account} />}
        </div>
        <Waiting {...page} whenNone="Nothing is waiting on you." />
      </div>
      <Details {...page} />
    </>
  );
}
