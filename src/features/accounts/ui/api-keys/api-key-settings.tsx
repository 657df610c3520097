import { useMutation, useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { CopyField } from "~/ui/copy-field";
import { ConfirmDialog, Dialog } from "~/ui/dialog";
import { Checkbox, Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { LocalDate, LocalDateTime, viewerZoneName } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Columns, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { IconRow } from "../account/icon-row";

function NewKeyDialog({ onClose }: { onClose: () => void }) {
  const [made, setMade] = useState<{ key: string }>();
  const form = useApiForm({
    values: { name: "", isReadOnly: true },
    submit: (values) => api.accounts.apiKeys.create(values),
    onSaved: setMade,
  });
  return (
    <Dialog title="New API key" onClose={onClose}>
      {made ? (
        <>
          <Notice tone="warning">
            Copy it now. We keep only its fingerprint, so it is never shown again.
          </Notice>
          <CopyField label="Your key" value={made.key} />
          <Button variant="primary" className="md:justify-self-start" onClick={onClose}>
            Done
          </Button>
        </>
      ) : (
        <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
          <Field
            label="Name"
            hint="What will use it, such as “Zapier”."
            error={form.errorOf("name")}
          >
            <Input autoComplete="off" {...form.register("name")} />
          </Field>
          <Checkbox
            label="Read-only: it can see records, but change nothing"
            {...form.register("isReadOnly")}
          />
          <FormFooter form={{ ...form, isDirty: false }} label="Create key" busyLabel="Creating…" />
        </form>
      )}
    </Dialog>
  );
}

function KeyRow({ apiKey }: { apiKey: Output<typeof api.accounts.apiKeys.list>[number] }) {
  const { id, name, lastFour, isReadOnly, madeBy, createdAt, lastUsedAt, revokedAt } = apiKey;
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const revoke = useMutation(
    orpc.accounts.apiKeys.revoke.mutationOptions(toasts("Key revoked", close)),
  );

  return (
    <IconRow
      icon={KeyRound}
      title={name}
      badge={
        revokedAt ? (
          <Badge>
            Revoked <LocalDate at={revokedAt} />
          </Badge>
        ) : (
          <Badge tone={isReadOnly ? "info" : "warning"}>
            {isReadOnly ? "Read-only" : "Reads and writes"}
          </Badge>
        )
      }
      detail={
        <>
          Ends in {lastFour} · {madeBy}, <LocalDate at={createdAt} /> ·{" "}
          {lastUsedAt ? (
            <>
              Last used <LocalDateTime at={lastUsedAt} />
            </>
          ) : (
            "Never used"
          )}
        </>
      }
    >
      {!revokedAt && (
        <Button aria-label={`Revoke ${name}`} onClick={() => setAsking(true)}>
          Revoke
        </Button>
      )}
      {isAsking && (
        <ConfirmDialog
          title={`Revoke “${name}”?`}
          description="Whatever uses this key stops working at once. This cannot be undone."
          confirmLabel="Revoke key"
          isBusy={revoke.isPending}
          onConfirm={() => revoke.mutate({ id })}
          onClose={close}
        />
      )}
    </IconRow>
  );
}

function UsagePanel() {
  return (
    <Panel>
      <PanelHeader title="Using a key" />
      <PanelBody className="grid grid-cols-1 gap-3 text-ink-soft">
        <p>
          A key acts as the admin who made it, and stops when she is no longer one. Guard it like a
          password.
        </p>
        <code className="rounded-md border bg-paper p-3 text-xs leading-5 wrap-anywhere whitespace-pre-wrap text-ink">
          {"GET /api/v1/clients\nAuthorization: Bearer YOUR_KEY"}
        </code>
        <a
          href="/api/v1/openapi.json"
          target="_blank"
          rel="noreferrer"
          className="link justify-self-start py-1"
        >
          Every route, for your developer (OpenAPI)
        </a>
      </PanelBody>
    </Panel>
  );
}

export function ApiKeySettings() {
  const query = useQuery(orpc.accounts.apiKeys.list.queryOptions({ staleTime: 0 }));
  const [isAdding, setAdding] = useState(false);
  return (
    <Columns aside={<UsagePanel />}>
      <Panel>
        <PanelHeader title="API keys" note={viewerZoneName()}>
          <Button variant="primary" onClick={() => setAdding(true)}>
            <Plus /> New key
          </Button>
        </PanelHeader>
        <Loaded query={query} what="your keys">
          {(keys) =>
            keys.length === 0 ? (
              <EmptyState
                title="No keys yet"
                hint="Make one for each tool that should reach your records, so that you can revoke it alone."
              />
            ) : (
              <ul aria-label="API keys">
                {keys.map((apiKey) => (
                  <KeyRow key={apiKey.id} apiKey={apiKey} />
                ))}
              </ul>
            )
          }
        </Loaded>
        {isAdding && <NewKeyDialog onClose={() => setAdding(false)} />}
      </Panel>
    </Columns>
  );
}
