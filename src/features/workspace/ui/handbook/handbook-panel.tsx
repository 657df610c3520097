// What the staff's page of a client shows of the handbook.
import { useQuery } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import { Link } from "react-router";
import { handoverPath } from "~/features/placements/model";
import { orpc } from "~/platform/api/queries";
import { countOf } from "~/platform/text-rules";
import { buttonClass } from "~/ui/button";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { useLinks } from "./use-links";

const MOST_SHOWN = 6;

const useHandbook = (clientId: string) =>
  useQuery(orpc.workspace.handbook.get.queryOptions({ input: { clientId } }));

export function HandbookPanel({ clientId }: { clientId: string }) {
  const links = useLinks(clientId);
  return (
    <Panel aria-label="Handbook">
      <PanelHeader title="Handbook">
        <Link to={links.handbook()} className={buttonClass()}>
          Open handbook
        </Link>
      </PanelHeader>
      <Loaded query={useHandbook(clientId)} what="the handbook">
        {({ goals, procedures, me }) => {
          const inUse = procedures.filter(({ archivedAt }) => !archivedAt);
          const reader = me.party === "assistant" ? "assistant" : "agency";
          return (
            <>
              <PanelBody>
                <p className="line-clamp-6 wrap-anywhere whitespace-pre-line text-ink-soft">
                  {goals.text || "No goals or preferences have been written down yet."}
                </p>
              </PanelBody>
              <ul>
                {inUse.slice(0, MOST_SHOWN).map(({ id, title }) => (
                  <li key={id} className="border-t">
                    <Link
                      to={links.handbook({ procedure: id })}
                      className="block px-4 py-3 font-medium wrap-anywhere hover:underline"
                    >
                      {title}
                    </Link>
                  </li>
                ))}
              </ul>
              <div className="flex items-center justify-between gap-3 border-t px-4 py-1">
                <small>{countOf(inUse.length, "procedure")} in all</small>
                <Link
                  to={handoverPath(clientId, reader)}
                  className="link flex min-h-control items-center"
                >
                  Handover page
                </Link>
              </div>
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}

/** Shown to an assistant for the first week after taking over. */
export function HandoverInvitation({ clientId }: { clientId: string }) {
  const { data } = useHandbook(clientId);
  if (!data?.isTakingOver) return null;
  return (
    <Panel
      aria-label="Handover"
      className="flex flex-wrap items-center gap-x-6 gap-y-3 border-accent p-4"
    >
      <div className="min-w-0 flex-[1_1_20rem]">
        <h2 className="text-md font-semibold">Start with the handover page</h2>
        <p className="text-ink-soft">
          It has {data.client.name}’s goals, procedures, repeating and open tasks, and recent
          reports.
        </p>
      </div>
      <Link to={handoverPath(clientId, "assistant")} className={buttonClass("primary")}>
        Open the handover page <ArrowRight />
      </Link>
    </Panel>
  );
}
