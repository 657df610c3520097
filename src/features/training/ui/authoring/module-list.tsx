import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { Badge } from "~/ui/badge";
import { Panel } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { moduleEditorPath } from "../../paths";
import { StepMark } from "../course/standing";
import { useAction } from "../course/use-action";
import { OrderMenu } from "~/ui/order-menu";

export function ModuleBadges({
  isPublished,
  isRequired,
}: {
  isPublished: boolean;
  isRequired: boolean;
}) {
  return (
    <span className="flex flex-none gap-1.5">
      <Badge>{isRequired ? "Required" : "Optional"}</Badge>
      <Badge tone={isPublished ? "success" : "warning"}>
        {isPublished ? "Published" : "Draft"}
      </Badge>
    </span>
  );
}

export function ModuleList() {
  const query = useQuery(orpc.training.modules.list.queryOptions());
  const move = useAction(api.training.modules.move);
  return (
    <Panel>
      <Loaded query={query} what="the modules">
        {(modules) =>
          modules.length === 0 ? (
            <EmptyState title="No modules yet" hint="Choose New module to write the first." />
          ) : (
            <ol aria-label="Modules">
              {modules.map((module, place) => (
                <li
                  key={module.id}
                  className="flex gap-3 py-3.5 pr-2 pl-4 not-first:border-t md:items-center"
                >
                  <StepMark>{place + 1}</StepMark>
                  <div className="flex min-w-0 flex-1 gap-x-4 gap-y-2 max-md:flex-col md:items-center">
                    <Link
                      to={moduleEditorPath(module.id)}
                      className="group min-w-0 flex-1 wrap-anywhere"
                    >
                      <b className="text-md underline-offset-3 group-hover:underline">
                        {module.title}
                      </b>
                      <span className="mt-0.5 block text-ink-soft">{module.summary}</span>
                      <small className="mt-1 block">
                        {countOf(module.lessonCount, "lesson")} ·{" "}
                        {countOf(module.questionCount, "question")}
                        {module.certification && ` · Earns “${module.certification}”`}
                      </small>
                    </Link>
                    <ModuleBadges {...module} />
                  </div>
                  <OrderMenu
                    name={module.title}
                    place={place}
                    count={modules.length}
                    onMove={(direction) => move.mutate({ id: module.id, direction })}
                  />
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </Panel>
  );
}
