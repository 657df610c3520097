import { useMutation, useQuery } from "@tanstack/react-query";
import { toast } from "sonner";
import { api, errorMessage, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { CopyField } from "~/ui/copy-field";
import { Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { LocalDateTime } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Fact, Facts, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { ActionButton } from "../ledger/action-button";

type Connection = Output<typeof api.billing.getStripe>;

const secret = { type: "password", autoComplete: "off", maxLength: 300 } as const;

function KeysForm({ isConnected }: Connection) {
  const form = useApiForm({
    values: { secretKey: "", webhookSecret: "" },
    submit: (keys) => api.billing.connectStripe(keys),
    onSaved: () => {
      toast.success("Stripe is connected");
      form.discard();
    },
  });
  return (
    <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
      <Field
        label="Secret key"
        hint="In Stripe, under Developers > API keys. It is stored encrypted."
        error={form.errorOf("secretKey")}
      >
        <Input {...secret} placeholder="sk_live_…" {...form.register("secretKey")} />
      </Field>
      <Field
        label="Webhook signing secret"
        hint="Stripe shows it once you have added the address above."
        error={form.errorOf("webhookSecret")}
      >
        <Input {...secret} placeholder="whsec_…" {...form.register("webhookSecret")} />
      </Field>
      <FormFooter
        form={form}
        label={isConnected ? "Test and replace keys" : "Test and connect"}
        busyLabel="Contacting Stripe…"
      />
    </form>
  );
}

async function catchUp() {
  const { failures } = await api.billing.reconcile();
  return failures === 0
    ? { state: "ok", message: "Everything here matches Stripe." }
    : {
        state: "failed",
        message: "Some records could not be read from Stripe. Try again in a few minutes.",
      };
}

const disconnecting = {
  title: "Disconnect Stripe?",
  description:
    "Saved cards are no longer charged, and every client is sent invoices to pay another way. Past payments stay on record.",
  confirmLabel: "Disconnect",
};

function ConnectionStatus(connection: Connection) {
  const { keyEnding, isFromEnvironment, hasWebhookSecret, lastEventAt, reconciledAt } = connection;
  const check = useMutation({
    mutationFn: (ask: () => Promise<{ state: string; message: string }>) => ask(),
  });
  return (
    <>
      <Facts>
        <Fact label="Key">{`Ends in ${keyEnding}${isFromEnvironment ? "\nSet on the server" : ""}`}</Fact>
        <Fact label="Last webhook">
          {lastEventAt ? <LocalDateTime at={lastEventAt} /> : "None yet"}
        </Fact>
        <Fact label="Last daily check">
          {reconciledAt ? <LocalDateTime at={reconciledAt} /> : "None yet"}
        </Fact>
      </Facts>
      <PanelBody className="grid gap-3">
        {!hasWebhookSecret && (
          <Notice tone="warning">
            There is no webhook signing secret, so a refund or dispute can take a day to show here.
          </Notice>
        )}
        {check.isPending && <Notice tone="info">Contacting Stripe…</Notice>}
        {check.data && (
          <Notice tone={check.data.state === "ok" ? "success" : "danger"}>
            {check.data.message}
          </Notice>
        )}
        {check.error && <Notice tone="danger">{errorMessage(check.error)}</Notice>}
        <div className="flex flex-wrap gap-2">
          <Button
            disabled={check.isPending}
            onClick={() => check.mutate(() => api.billing.testStripe())}
          >
            Test connection
          </Button>
          <Button disabled={check.isPending} onClick={() => check.mutate(catchUp)}>
            Check for missed payments
          </Button>
          {!isFromEnvironment && (
            <ActionButton
              run={() => api.billing.disconnectStripe()}
              done="Stripe is disconnected"
              confirm={disconnecting}
            >
              Disconnect
            </ActionButton>
          )}
        </div>
      </PanelBody>
    </>
  );
}

function ModeBadge({ isConnected, isTestMode }: Connection) {
  if (!isConnected) return <Badge>Not connected</Badge>;
  return isTestMode ? (
    <Badge tone="warning">Test mode</Badge>
  ) : (
    <Badge tone="success">Connected</Badge>
  );
}

export function StripeSettings() {
  const query = useQuery(orpc.billing.getStripe.queryOptions());
  return (
    <Panel aria-label="Stripe">
      <PanelHeader title="Stripe" note={query.data && <ModeBadge {...query.data} />} />
      <Loaded query={query} what="your Stripe connection">
        {(connection) => (
          <>
            {connection.isConnected ? (
              <ConnectionStatus {...connection} />
            ) : (
              <PanelBody className="text-ink-soft">
                With Stripe, clients can pay any invoice by card, and can choose to be charged
                automatically each month.
              </PanelBody>
            )}
            <PanelBody className="grid gap-3 border-t pt-4">
              <CopyField label="Webhook address" value={connection.webhookUrl} />
              <small>
                In Stripe, under Developers &gt; Webhooks, add this address and choose every event
                for Checkout, Payment intent, Refund, Charge, Invoice and Customer subscription.
              </small>
              {!connection.isFromEnvironment && <KeysForm {...connection} />}
            </PanelBody>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
