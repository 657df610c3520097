import { href, Link } from "react-router";
import { Notice } from "~/ui/notice";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { formatHours, formatMinutes } from "../../duration";
import { totalMinutes } from "../../model";
import { OwedWeeks } from "./owed-weeks";
import { useWeek } from "./use-week";

export function LoggedThisWeek() {
  return (
    <Panel>
      <PanelHeader title="This week’s hours">
        <Link to={href("/va/hours")} className="link py-1">
          Log time
        </Link>
      </PanelHeader>
      <Loaded query={useWeek()} what="your hours">
        {(week) => (
          <PanelBody className="grid gap-2">
            <p>
              <span className="figure mr-1">{formatHours(totalMinutes(week.entries))}</span>{" "}
              <span className="text-ink-muted">logged</span>
            </p>
            {[...new Map(week.entries.map((one) => [one.work, one.workName]))].map(
              ([work, name]) => (
                <p key={work} className="flex justify-between gap-3">
                  <span className="truncate text-ink-muted">{name}</span>
                  <span className="font-medium tabular-nums">
                    {formatMinutes(totalMinutes(week.entries.filter((one) => one.work === work)))}
                  </span>
                </p>
              ),
            )}
            {week.status === "returned" && (
              <Notice tone="warning">
                <Link to={href("/va/hours")}>This week</Link> was returned with a comment.
              </Notice>
            )}
            <OwedWeeks week={week} />
          </PanelBody>
        )}
      </Loaded>
    </Panel>
  );
}
