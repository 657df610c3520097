import { useQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { certificationStatus, NextStep } from "./next-step";
import { ProgressFigure } from "../course/standing";

export function MyTrainingSummary() {
  const query = useQuery(orpc.training.mine.getCourse.queryOptions());
  return (
    <Panel>
      <PanelHeader title="Training progress">
        <Link to={href("/va/training")} className="link py-1">
          All modules
        </Link>
      </PanelHeader>
      <Loaded query={query} what="your training">
        {(course) =>
          course.modules.length === 0 ? (
            <EmptyState title="No modules yet" hint="They appear here once they are published." />
          ) : (
            <PanelBody className="grid gap-3">
              <ProgressFigure progress={course.progress} />
              <p>{certificationStatus(course)}</p>
              <NextStep course={course} />
            </PanelBody>
          )
        }
      </Loaded>
    </Panel>
  );
}
