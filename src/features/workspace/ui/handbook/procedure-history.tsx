import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { Link, useNavigate } from "react-router";
import { api, errorMessage } from "~/platform/api/client";
import { byCursor, orpc } from "~/platform/api/queries";
import { mayDelete } from "../../handbook/model";
import { Button } from "../controls/button";
import { Problem } from "../controls/field";
import { DestroyButton } from "./destroy-button";
import { Fetched, Head, type Place, Remark, Section, whenIn } from "./pieces";
import { ProcedureBody } from "./procedure-body";
import type { ProcedureProps } from "./procedure-page";
import { useLinks } from "./use-links";

type Version = { authorName: string | null; createdAt: Date };

const byline = (place: Place, { authorName, createdAt }: Version) =>
  [authorName, whenIn(place, createdAt)].filter(Boolean).join(", ");

export function ProcedureHistory({ place, procedure: { id, title, version } }: ProcedureProps) {
  const { side, client, me } = place;
  const links = useLinks(client.id);
  const query = useInfiniteQuery(
    orpc[side].procedures.listVersions.infiniteOptions({
      ...byCursor,
      input: (cursor: string | null) => ({ id, cursor }),
    }),
  );
  const versions = query.data?.pages.flatMap(({ items }) => items) ?? [];
  return (
    <div className="handbook-sheet">
      <Head back={{ to: links.handbook({ procedure: id }), label: title }} title="History" />
      <Fetched query={query} what="the history">
        {() => (
          <ul className="handbook-rows" aria-label="Versions">
            {versions.map((one) => (
              <li key={one.number}>
                <Link to={links.handbook({ procedure: id, version: String(one.number) })}>
                  <div>
                    <b>{one.changes.join(" · ")}</b>
                    <span>{byline(place, one)}</span>
                  </div>
                  <small>{one.number === version ? "Current" : `Version ${one.number}`}</small>
                  <ChevronRight />
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Fetched>
      <Problem>{query.isFetchNextPageError && "We couldn’t load more."}</Problem>
      {query.hasNextPage && (
        <div className="handbook-actions">
          <Button onClick={() => void query.fetchNextPage()}>Show older</Button>
        </div>
      )}
      {versions.length > 1 && (
        <Section title="Was a password saved by mistake?">
          <p className="handbook-empty">
            Change the password, and take it out of the procedure. Then{" "}
            {mayDelete(me.party) ? "erase" : `ask ${client.name} or an admin to erase`} the earlier
            versions, which still show it.
          </p>
          {mayDelete(me.party) && (
            <DestroyButton
              label="Erase earlier versions"
              question="Keep only the current text and screenshots?"
              destroy={() => api[side].procedures.eraseHistory({ id })}
            />
          )}
        </Section>
      )}
    </div>
  );
}

export function EarlierVersion({ place, procedure, number }: ProcedureProps & { number: number }) {
  const { side, client, isOpen } = place;
  const input = { id: procedure.id, number };
  const links = useLinks(client.id);
  const navigate = useNavigate();
  const query = useQuery(orpc[side].procedures.getVersion.queryOptions({ input }));
  const restore = useMutation({
    mutationFn: () => api[side].procedures.restoreVersion(input),
    onSuccess: () => navigate(links.handbook({ procedure: procedure.id })),
  });
  const back = {
    to: links.handbook({ procedure: procedure.id, show: "history" }),
    label: "History",
  };
  return (
    <article className="handbook-sheet">
      <Fetched
        query={query}
        what="this version"
        fallback={<Head back={back} title={procedure.title} />}
      >
        {(version) => (
          <>
            <Head back={back} title={version.title}>
              <small>
                Version {number}, {byline(place, version)}
              </small>
            </Head>
            {number !== procedure.version && (
              <Remark>
                This is an earlier version.
                {isOpen && " If you restore it, the current one stays in the history."}
                {isOpen && (
                  <div className="handbook-actions">
                    <Button
                      look="solid"
                      isBusy={restore.isPending}
                      onClick={() => restore.mutate()}
                    >
                      Restore this version
                    </Button>
                  </div>
                )}
                <Problem>{restore.error && errorMessage(restore.error)}</Problem>
              </Remark>
            )}
            <ProcedureBody side={side} content={version} />
          </>
        )}
      </Fetched>
    </article>
  );
}
