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
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { LocalDate, LocalDateTime, viewerZoneName } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Columns, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { IconRow } from "../account/icon-row";
import { useReturnFocus } from "../account/use-return-focus";

function NewKeyDialog({ onClose }: { onClose: () => void }) {
  const [created, setCreated] = useState<{ key: string }>();
  const form = useApiForm({
    values: { name: "", isReadOnly: true },
    submit: (values) => api.accounts.apiKeys.create(values),
    onSaved: setCreated,
  });
  useReturnFocus();
  const dialog = { title: "New API key", onClose };

  if (created) {
    return (
      <Dialog {...dialog}>
        <Notice tone="warning">
          Copy this key now. It is not stored, so it cannot be shown again.
        </Notice>
        <CopyField label="Your key" value={created.key} />
        <Button variant="primary" className="md:justify-self-start" onClick={onClose}>
          Done
        </Button>
      </Dialog>
    );
  }
  return (
    <FormDialog {...dialog} form={form} label="Create key" busyLabel="Creating…">
      <Field
        label="Name"
        hint="The tool that will use this key, such as “Zapier”."
        error={form.errorOf("name")}
      >
        <Input autoComplete="off" {...form.register("name")} />
      </Field>
      <Checkbox
        label="Read-only: can view records but not change them"
        {...form.register("isReadOnly")}
      />
    </FormDialog>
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
            {isReadOnly ? "Read-only" : "Read and write"}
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
          description="Anything that uses this key stops working immediately. This cannot be undone."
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
          A key acts as the admin who created it, and stops working if that person is no longer an
          admin. Protect it like a password.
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
          API reference for your developer (OpenAPI)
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
                hint="Create a key for each tool that needs your records, so that you can revoke each one separately."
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
