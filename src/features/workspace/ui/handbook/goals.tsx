import { useId, useState } from "react";
import { api } from "~/platform/api/client";
import { readDraft } from "~/ui/drafts";
import { useSharedText } from "~/ui/hooks/use-shared-text";
import { handbookLimits } from "../../handbook/model";
import { BothVersions } from "../controls/conflicts";
import { Button } from "../controls/button";
import { Problem } from "../controls/field";
import { LinkedText } from "../conversation/linked-text";
import { type HandbookData, type Place, Remark, Section, whenIn } from "./pieces";

const TITLE = "Goals and preferences";

type EditorProps = { place: Place; saved: string; draft: string; onClose: () => void };

function GoalsEditor({ place: { side, client }, saved, draft, onClose }: EditorProps) {
  const id = useId();
  const editor = useSharedText({
    ...{ saved, draft, onSaved: onClose },
    submit: (edit) => api[side].handbook.saveGoals({ ...edit, clientId: client.id }),
  });
  return (
    <form className="handbook-form" noValidate onSubmit={editor.onSubmit}>
      <div>
        <textarea
          aria-label={TITLE}
          aria-describedby={id}
          aria-invalid={Boolean(editor.textProblem)}
          autoFocus
          rows={8}
          value={editor.text}
          readOnly={editor.isSaving}
          onChange={(event) => editor.setText(event.target.value)}
        />
        <small id={id}>
          Up to {handbookLimits.goals.toLocaleString("en-US")} characters. Never write a password
          here.
        </small>
        <Problem>{editor.textProblem ?? editor.problem}</Problem>
      </div>
      {editor.hasConflict && (
        <Remark tone="warning">
          <BothVersions
            label="Someone else saved this while you were writing"
            theirs={saved}
            mine={editor.text}
            choices={[
              { label: "Keep both", onClick: editor.keepBoth },
              { label: "Replace theirs with mine", onClick: editor.replaceTheirs },
            ]}
          />
        </Remark>
      )}
      <div className="handbook-actions">
        <Button type="submit" look="solid" aria-disabled={editor.isSaving || editor.hasConflict}>
          {editor.isSaving ? "Saving…" : "Save goals"}
        </Button>
        <Button
          look="quiet"
          onClick={() => {
            editor.discard();
            onClose();
          }}
        >
          {editor.isDirty ? "Discard changes" : "Cancel"}
        </Button>
      </div>
    </form>
  );
}

export function Goals({ place, goals }: { place: Place; goals: HandbookData["goals"] }) {
  const draft = `handbook.goals.${place.client.id}`;
  const [isEditing, setEditing] = useState(() => readDraft(draft) !== null);
  const verb = goals.text ? "Edit" : "Write";
  const action = !isEditing && (
    <Button aria-label={`${verb} goals`} onClick={() => setEditing(true)}>
      {verb}
    </Button>
  );
  return (
    <Section title={TITLE} action={action}>
      {isEditing && (
        <GoalsEditor {...{ place, draft }} saved={goals.text} onClose={() => setEditing(false)} />
      )}
      {!isEditing && !goals.text && (
        <p className="handbook-empty">
          What would make the next six months a success? Add the tone, the key contacts, and what
          always needs advance notice.
        </p>
      )}
      {!isEditing && goals.text && (
        <div className="handbook-goals">
          <p>
            <LinkedText text={goals.text} />
          </p>
          {goals.updatedAt && goals.updatedByName && (
            <small>
              Edited by {goals.updatedByName}, {whenIn(place, goals.updatedAt)}
            </small>
          )}
        </div>
      )}
    </Section>
  );
}
