import { Plus } from "lucide-react";
import { useState } from "react";
import { ModalButton } from "~/ui/site/my/modal-button";
import { Note, Opening, Part } from "~/ui/site/my/pieces";
import { countOpen } from "../../model";
import type { ToolGrant, ToolList } from "../../schemas";
import { CopyNote } from "./copy-note";
import { GrantModal } from "./grant-form";
import { GrantList } from "./grant-list";

function RevokeChecklists({ checklists }: Pick<ToolList, "checklists">) {
  return checklists.map(({ id, name, grants }) => (
    <Part
      key={id}
      title={`Revoke ${name}’s access`}
      note={
        countOpen(grants) > 0
          ? `${name} is not working for you now. Remove the access in each tool, change any password that you shared, and then check it off.`
          : "Everything on this list is revoked. Thank you."
      }
    >
      <GrantList grants={grants} />
    </Part>
  ));
}

export function MyTools(list: ToolList) {
  const { inUse, checklists, revoked, assistants, newcomers } = list;
  // The editor stays open even if someone else changes the entry meanwhile.
  const [edited, setEdited] = useState<ToolGrant | null>(null);
  return (
    <>
      <Opening
        label="Tools"
        title={
          <>
            Who can open <em>what.</em>
          </>
        }
        lead="List each tool that you let an assistant into. When their work for you ends, the list becomes a checklist of what to revoke. No password belongs here."
      >
        {assistants.length === 0 ? (
          <Note>You can add tools once you have an assistant.</Note>
        ) : (
          <div className="actions">
            <ModalButton
              className="btn"
              modal={(close) => <GrantModal list={list} onClose={close} />}
            >
              <Plus /> Add a tool
            </ModalButton>
          </div>
        )}
        {newcomers.map((newcomer) => (
          <CopyNote key={newcomer.id} {...newcomer} />
        ))}
      </Opening>
      <div className="split">
        <div>
          <RevokeChecklists checklists={checklists} />
          <Part title="In use">
            {inUse.length > 0 ? (
              <GrantList grants={inUse} onEdit={setEdited} />
            ) : (
              <p className="empty">No tools are listed as in use.</p>
            )}
          </Part>
        </div>
        {revoked.length > 0 && (
          <Part title="Revoked">
            <GrantList grants={revoked} />
          </Part>
        )}
      </div>
      {edited && (
        <GrantModal
          list={list}
          grant={inUse.find(({ id }) => id === edited.id) ?? edited}
          onClose={() => setEdited(null)}
        />
      )}
    </>
  );
}
