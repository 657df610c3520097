import { useMutation } from "@tanstack/react-query";
import { Archive, History, Pencil } from "lucide-react";
import { Link, useNavigate } from "react-router";
import { api, errorMessage, type Output } from "~/platform/api/client";
import { listOf } from "~/platform/text-rules";
import { dropDrafts, readDraft } from "~/ui/drafts";
import { mayDelete } from "../../handbook/model";
import { Button } from "../controls/button";
import { Problem } from "../controls/field";
import { DestroyButton } from "./destroy-button";
import { Head, type Place, Remark, whenIn } from "./pieces";
import { ProcedureBody } from "./procedure-body";
import { useLinks } from "./use-links";

export type ProcedureData = Output<typeof api.my.procedures.get>;
export type ProcedureProps = { place: Place; procedure: ProcedureData["procedure"] };

export const draftOf = (procedureId: string) => `procedure.${procedureId}`;

export function ProcedurePage({
  place,
  procedure,
  repeats,
}: ProcedureProps & Pick<ProcedureData, "repeats">) {
  const { side, client, isOpen, me } = place;
  const { id, title, archivedAt, updatedAt, updatedByName } = procedure;
  const links = useLinks(client.id);
  const navigate = useNavigate();
  const archive = useMutation({
    mutationFn: (isArchived: boolean) => api[side].procedures.setArchived({ id, isArchived }),
  });

  async function deleteForGood() {
    await api[side].procedures.delete({ id });
    dropDrafts(draftOf(id));
    await navigate(links.handbook(), { replace: true });
  }

  return (
    <article className="handbook-sheet">
      <Head back={{ to: links.handbook(), label: "Handbook" }} title={title}>
        <small>
          Last changed {updatedByName && `by ${updatedByName}, `}
          {whenIn(place, updatedAt)}
        </small>
        {repeats.length > 0 && (
          <small>Used for {listOf(repeats.map((repeat) => `“${repeat.title}”`))}</small>
        )}
        <div className="handbook-actions">
          {isOpen && !archivedAt && (
            <Link
              to={links.handbook({ procedure: id, show: "editor" })}
              className="ws-button"
              data-look="solid"
            >
              <Pencil /> {readDraft(draftOf(id)) ? "Continue editing" : "Edit"}
            </Link>
          )}
          <Link to={links.handbook({ procedure: id, show: "history" })} className="ws-button">
            <History /> History
          </Link>
          {isOpen && (
            <Button isBusy={archive.isPending} onClick={() => archive.mutate(!archivedAt)}>
              <Archive /> {archivedAt ? "Bring back" : "Archive"}
            </Button>
          )}
        </div>
        <Problem>{archive.error && errorMessage(archive.error)}</Problem>
      </Head>
      {archivedAt && (
        <Remark tone="warning">
          This procedure is archived. It keeps its history{isOpen && ", and can be brought back"}.
        </Remark>
      )}
      <ProcedureBody side={side} content={procedure} />
      {mayDelete(me.party) && (Boolean(archivedAt) || !isOpen) && (
        <DestroyButton
          label="Delete for good"
          question={`Delete “${title}” for everyone, with its screenshots and history?`}
          destroy={deleteForGood}
        />
      )}
    </article>
  );
}
