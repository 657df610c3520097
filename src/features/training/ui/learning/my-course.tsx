import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { myModulePath } from "../../paths";
import { CertificateList } from "../course/certificate-list";
import { ProgressFigure, StandingBadge, StepMark } from "../course/standing";
import { certificationStatus, type Course, NextStep } from "./next-step";

function Modules({ modules }: Pick<Course, "modules">) {
  if (modules.length === 0) {
    return <EmptyState title="No modules yet" hint="They appear here once they are published." />;
  }
  return (
    <ol aria-label="Modules">
      {modules.map((module, place) => (
        <li
          key={module.id}
          className="relative flex gap-3 border-t px-4 py-3.5 transition last:rounded-b-lg hover:bg-paper"
        >
          <StepMark isDone={module.state === "passed"}>{place + 1}</StepMark>
          <div className="flex min-w-0 flex-1 items-start gap-x-4 gap-y-2 max-md:flex-col">
            <div className="min-w-0 flex-1 wrap-anywhere">
              <Link
                to={myModulePath(module.id)}
                className="text-md font-semibold after:absolute after:inset-0"
              >
                {module.title}
              </Link>
              <p className="mt-0.5 text-ink-soft">{module.summary}</p>
              <small className="mt-1 block">
                {module.isRequired ? "Required" : "Optional"} ·{" "}
                {countOf(module.lessonCount, "lesson")} and a quiz
                {module.certification && ` · Earns “${module.certification}”`}
              </small>
            </div>
            <StandingBadge standing={module} />
          </div>
        </li>
      ))}
    </ol>
  );
}

export function MyCourse() {
  const query = useQuery(orpc.training.mine.getCourse.queryOptions());
  return (
    <Loaded query={query} what="your training">
      {(course) => (
        <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_340px]">
          <Panel className="xl:order-last">
            <PanelHeader title="Your progress" />
            <PanelBody className="grid gap-3">
              <ProgressFigure progress={course.progress} />
              <p>{certificationStatus(course)}</p>
              <NextStep course={course} />
            </PanelBody>
            {course.certificates.length > 0 && (
              <CertificateList certificates={course.certificates} />
            )}
          </Panel>
          <Panel>
            <PanelHeader title="Modules" />
            <Modules modules={course.modules} />
          </Panel>
        </div>
      )}
    </Loaded>
  );
}
