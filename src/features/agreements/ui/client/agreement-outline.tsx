import { useQuery } from "@tanstack/react-query";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { formatCalendarDate as day } from "~/platform/time/format";
import { Badge } from "~/ui/badge";
import { Fact, Facts, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { showIfLinked } from "~/ui/show-if-linked";
import { Loaded } from "~/ui/states";
import { firstDayOf } from "../../model";
import { stateBadges } from "./state-badges";

/** The hours and dates, for an admin who may not see prices. */
export function AgreementOutline({ clientId }: { clientId: string }) {
  const query = useQuery(orpc.agreements.getOutline.queryOptions({ input: { clientId } }));
  const { current, hasPast } = query.data ?? {};
  const [tone, label] = current ? stateBadges[current.state] : [];
  const none = query.data && (hasPast ? "Ended" : "None yet");
  return (
    <Panel ref={showIfLinked} id="agreement" aria-label="Agreement">
      <PanelHeader title="Agreement" note={label ? <Badge tone={tone}>{label}</Badge> : none} />
      <Loaded query={query} what="the agreement">
        {() =>
          current && (
            <Facts>
              <Fact label={current.planName}>{countOf(current.hoursPerMonth, "hour")} a month</Fact>
              <Fact label="Rollover">Up to {current.rolloverCapHours} h</Fact>
              <Fact label="First day">{firstDayOf(current)}</Fact>
              {current.state !== "offered" && !current.isWaiting && (
                <Fact label="Term">
                  {current.termEndsOn ? `Until ${day(current.termEndsOn)}` : "Month by month"}
                </Fact>
              )}
              {current.next && (
                <Fact label={`From ${day(current.next.startsOn)}`}>
                  {countOf(current.next.hoursPerMonth, "hour")} a month
                </Fact>
              )}
              {current.pause && (
                <Fact label="Pause">
                  From {day(current.pause.startsOn)}
                  {current.pause.resumesOn && `, resumes on ${day(current.pause.resumesOn)}`}
                </Fact>
              )}
              {current.endsOn && <Fact label="Last day">{day(current.endsOn)}</Fact>}
            </Facts>
          )
        }
      </Loaded>
      <PanelBody>
        <small>An admin with full access writes offers, and renews, pauses or ends service.</small>
      </PanelBody>
    </Panel>
  );
}
