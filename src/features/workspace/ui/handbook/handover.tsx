import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { formatCalendarDate } from "~/platform/time/format";
import { openTaskStatuses, statusLabel } from "../../model";
import { Goals } from "./goals";
import { Fetched, Section } from "./pieces";
import { ProcedureList } from "./procedure-list";
import { useLinks } from "./use-links";

const facts = (...parts: (string | null | false)[]) => parts.filter(Boolean).join(" · ");

function OpenTasks({ clientId }: { clientId: string }) {
  const links = useLinks(clientId);
  const query = useQuery(orpc.workspace.tasks.list.queryOptions({ input: { clientId } }));
  return (
    <Section title="Open tasks">
      <Fetched query={query} what="the open tasks">
        {({ open, client }) =>
          open.length === 0 ? (
            <p className="handbook-empty">Nothing is open.</p>
          ) : (
            <ul className="handbook-rows">
              {[...openTaskStatuses]
                .reverse()
                .flatMap((status) => open.filter((task) => task.status === status))
                .map(({ id, title, status, dueOn, priority, assistantName, question }) => (
                  <li key={id}>
                    <Link to={links.task(id)}>
                      <div>
                        <b>{title}</b>
                        <span>
                          {facts(
                            priority === "urgent" && "Urgent",
                            dueOn &&
                              `${dueOn < client.today ? "Was due" : "Due"} ${formatCalendarDate(dueOn)}`,
                            assistantName,
                          )}
                        </span>
                        {question && <q>{question}</q>}
                      </div>
                      <small data-status={status}>{statusLabel(status, "assistant")}</small>
                    </Link>
                  </li>
                ))}
            </ul>
          )
        }
      </Fetched>
    </Section>
  );
}

function RepeatingTasks({ clientId }: { clientId: string }) {
  const links = useLinks(clientId);
  const query = useQuery(orpc.workspace.repeats.list.queryOptions({ input: { clientId } }));
  return (
    <Section title="Repeating tasks">
      <Fetched query={query} what="the repeating tasks">
        {(repeats) =>
          repeats.length === 0 ? (
            <p className="handbook-empty">No task repeats.</p>
          ) : (
            <ul className="handbook-rows">
              {repeats.map(({ id, title, words, nextOn, procedureId, procedureTitle }) => (
                <li key={id}>
                  <div>
                    <div>
                      <b>{title}</b>
                      <span>
                        {facts(words, nextOn && `Next due ${formatCalendarDate(nextOn)}`)}
                      </span>
                      {procedureId && (
                        <Link
                          to={links.handbook({ procedure: procedureId })}
                          className="handbook-link"
                        >
                          Procedure: {procedureTitle}
                        </Link>
                      )}
                    </div>
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Fetched>
    </Section>
  );
}

/** All that a stand-in or successor needs on the first day. `reports` is from a later layer. */
export function Handover({ clientId, reports }: { clientId: string; reports: ReactNode }) {
  const query = useQuery(orpc.workspace.handbook.get.queryOptions({ input: { clientId } }));
  return (
    <div className="ws handbook" data-side="workspace">
      <Fetched query={query} what="the handover">
        {({ goals, procedures, client, isOpen, me }) => {
          const place = { side: "workspace", client, isOpen, me } as const;
          return (
            <div className="handbook-columns" data-even>
              <div className="handbook-column">
                <Goals {...{ place, goals }} />
                <ProcedureList
                  place={place}
                  procedures={procedures.filter((one) => !one.archivedAt)}
                />
                <RepeatingTasks clientId={clientId} />
              </div>
              <div className="handbook-column">
                <OpenTasks clientId={clientId} />
                {reports}
              </div>
            </div>
          );
        }}
      </Fetched>
    </div>
  );
}
