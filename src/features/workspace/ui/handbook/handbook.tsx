import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { orpc } from "~/platform/api/queries";
import type { SideName } from "../../files/model";
import { EditProcedure } from "./edit-procedure";
import { Goals } from "./goals";
import { NewProcedure } from "./new-procedure";
import { Fetched, Head, type Place } from "./pieces";
import { EarlierVersion, ProcedureHistory } from "./procedure-history";
import { ProcedureList } from "./procedure-list";
import { ProcedurePage } from "./procedure-page";
import { useLinks } from "./use-links";

function OneProcedure({ side, clientId, id }: { side: SideName; clientId: string; id: string }) {
  const [params] = useSearchParams();
  const query = useQuery(orpc[side].procedures.get.queryOptions({ input: { id } }));
  const back = { to: useLinks(clientId).handbook(), label: "Handbook" };
  const [show, number] = [params.get("show"), Number(params.get("version"))];
  return (
    <Fetched query={query} what="the procedure" fallback={<Head back={back} title="Procedure" />}>
      {({ procedure, repeats, ...reader }) => {
        const props = { procedure, place: { ...reader, side } };
        if (number > 0) return <EarlierVersion key={number} {...props} number={number} />;
        if (show === "history") return <ProcedureHistory {...props} />;
        if (show === "editor") return <EditProcedure {...props} />;
        return <ProcedurePage {...props} repeats={repeats} />;
      }}
    </Fetched>
  );
}

type HandbookProps = {
  side: SideName;
  /** The client side has only its own. */
  clientId?: string;
  /** The top of the contents, with its h1. Every other view has a title of its own. */
  opening?: ReactNode;
};

/** The handbook's contents, or the procedure that the address names. */
export function Handbook({ side, clientId, opening }: HandbookProps) {
  const [params] = useSearchParams();
  const query = useQuery(orpc[side].handbook.get.queryOptions({ input: { clientId } }));
  const [id, taskId] = [params.get("procedure"), params.get("task")];
  return (
    <>
      {!id && opening}
      <div className="ws handbook" data-side={side}>
        <Fetched query={query} what="the handbook">
          {({ goals, procedures, client, isOpen, me }) => {
            const place: Place = { side, client, isOpen, me };
            if (id === "new") return <NewProcedure key={taskId} {...{ place, taskId }} />;
            if (id) return <OneProcedure key={id} {...{ side, id }} clientId={client.id} />;
            return (
              <div className="handbook-columns">
                <ProcedureList {...{ place, procedures }} />
                <Goals {...{ place, goals }} />
              </div>
            );
          }}
        </Fetched>
      </div>
    </>
  );
}
