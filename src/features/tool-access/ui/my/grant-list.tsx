import { Check, Pencil, Trash2 } from "lucide-react";
import { useClient } from "~/features/clients/ui/my/me";
import { api } from "~/platform/api/client";
import { dateIn, formatCalendarDate } from "~/platform/time/format";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { FormError } from "~/ui/site/fields";
import { usePageForm } from "~/ui/site/my/form";
import { ModalButton } from "~/ui/site/my/modal-button";
import { ConfirmModal } from "~/ui/site/my/questions";
import { linkHost, REMOVAL_NOTE } from "../../model";
import type { ToolGrant } from "../../schemas";

type OnEdit = (grant: ToolGrant) => void;

function GrantButtons({ grant, onEdit }: { grant: ToolGrant; onEdit: OnEdit }) {
  const name = `${grant.tool} for ${grant.assistantName}`;
  const removal = (close: () => void) => (
    <ConfirmModal
      title={`Remove ${name}?`}
      lead={REMOVAL_NOTE}
      label="Remove entry"
      submit={() => api.toolAccess.my.remove({ id: grant.id })}
      onClose={close}
    />
  );
  return (
    <div className="tools">
      <button
        type="button"
        className="icon-button"
        aria-label={`Edit ${name}`}
        disabled={!useHydrated()}
        data-waking
        onClick={() => onEdit(grant)}
      >
        <Pencil />
      </button>
      <ModalButton className="icon-button" aria-label={`Remove ${name}`} modal={removal}>
        <Trash2 />
      </ModalButton>
    </div>
  );
}

/** An entry in use has no tick, which would read as a job to do. */
function GrantRow({ grant, onEdit }: { grant: ToolGrant; onEdit?: OnEdit }) {
  const { id, tool, itemUrl, assistantName, sinceOn, revokedAt, revokedByName } = grant;
  const { timeZone } = useClient();
  const isHydrated = useHydrated();
  const toggle = usePageForm({
    values: {},
    submit: () => api.toolAccess.my.setRevoked({ id, isRevoked: !revokedAt }),
  });
  const control = {
    type: "button",
    disabled: !isHydrated,
    onClick: toggle.onSubmit,
  } as const;

  return (
    <li>
      {!onEdit && (
        <button
          {...control}
          role="checkbox"
          className="icon-button tick"
          aria-checked={Boolean(revokedAt) !== toggle.isSaving}
          aria-label={`${tool} revoked for ${assistantName}`}
        >
          <Check />
        </button>
      )}
      <div className="stack">
        <span>{tool}</span>
        <small>
          {assistantName}, since {formatCalendarDate(sinceOn)}
          {revokedAt &&
            ` · Revoked by ${revokedByName} on ${formatCalendarDate(dateIn(revokedAt, timeZone))}`}
        </small>
        <small className="grant-links">
          {itemUrl && (
            <a href={itemUrl} target="_blank" rel="noreferrer">
              Open in {linkHost(itemUrl)}
            </a>
          )}
          {onEdit && (
            <button {...control} aria-label={`Mark as revoked: ${tool} for ${assistantName}`}>
              Mark as revoked
            </button>
          )}
        </small>
        <FormError>{toggle.problem}</FormError>
      </div>
      {onEdit && <GrantButtons grant={grant} onEdit={onEdit} />}
    </li>
  );
}

export function GrantList({ grants, onEdit }: { grants: ToolGrant[]; onEdit?: OnEdit }) {
  return (
    <ul className="rows ticked">
      {grants.map((grant) => (
        <GrantRow key={grant.id} grant={grant} onEdit={onEdit} />
      ))}
    </ul>
  );
}
