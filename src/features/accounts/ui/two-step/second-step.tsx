import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useNavigate, useRevalidator } from "react-router";
import { toast } from "sonner";
import { api, errorMessage, type Output } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { FormFooter } from "~/ui/form-footer";
import { Notice } from "~/ui/notice";
import { type CodeSource, codeSources, type FactorType } from "../../two-step/model";
import { abandonSignIn, announceSignIn } from "../session/auth-requests";
import { BackupCodes } from "./backup-codes";
import { CodeField, useCodeForm } from "./code-form";
import { useSetup } from "./setup";

type TwoStep = Output<typeof api.accounts.twoStep.get>;

const offers: Record<CodeSource, string> = {
  totp: "Use an authenticator app",
  phone: "Use a text message",
  backup: "Use a backup code",
};

type ChallengeProps = { source: CodeSource; numberEnding?: string | null; onDone: () => void };

function Challenge({ source, numberEnding, onDone }: ChallengeProps) {
  const [hasTexted, setTexted] = useState(false);
  const text = useMutation({
    mutationFn: () => api.accounts.secondStep.textCode(),
    onSuccess: () => setTexted(true),
  });
  const form = useCodeForm((code) => api.accounts.secondStep.pass({ source, code }), onDone);
  const textButton = (
    <Button
      variant={hasTexted ? "plain" : "primary"}
      disabled={text.isPending}
      onClick={() => text.mutate()}
    >
      {hasTexted ? "Send a new code" : `Text a code to the number ending ${numberEnding ?? "…"}`}
    </Button>
  );

  return (
    <>
      {text.isError && <Notice tone="danger">{errorMessage(text.error)}</Notice>}
      {text.isSuccess && (
        <Notice tone="success">We have texted you a code. It works for 10 minutes.</Notice>
      )}
      {source === "phone" && !hasTexted ? (
        textButton
      ) : (
        <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
          <CodeField source={source} form={form} />
          <FormFooter form={{ ...form, isDirty: false }} label="Verify" busyLabel="Checking…">
            {hasTexted && textButton}
          </FormFooter>
        </form>
      )}
    </>
  );
}

type RequiredSetupProps = {
  type: FactorType;
  onDone: () => void;
  /** Ways to leave. They are hidden while the backup codes show, so that the user saves those. */
  children: ReactNode;
};

function RequiredSetup({ type, onDone, children }: RequiredSetupProps) {
  const { backupCodes, form, fields, actions, ...labels } = useSetup({
    type,
    calls: api.accounts.secondStep,
    asksPassword: false,
    onDone,
  });

  if (backupCodes) return <BackupCodes codes={backupCodes} onDone={onDone} />;
  return (
    <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
      {fields}
      <FormFooter form={{ ...form, isDirty: false }} {...labels}>
        {actions}
      </FormFooter>
      {children}
    </form>
  );
}

/** The user's sources of a code or, if there are none yet, the ones that can be set up. */
function choicesOf({ factors, canText }: TwoStep): CodeSource[] {
  const has = (source: CodeSource) =>
    factors.length === 0
      ? source !== "backup"
      : source === "backup" || factors.some(({ type }) => type === source);
  return codeSources.filter((source) => has(source) && (source !== "phone" || canText));
}

/** Asks for a code after the password or the identity provider has been accepted. */
export function SecondStep({ twoStep, landing }: { twoStep: TwoStep; landing: string }) {
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const choices = choicesOf(twoStep);
  const [source, setSource] = useState(choices[0] ?? "backup");
  const numberEnding = twoStep.factors.find(({ type }) => type === "phone")?.numberEnding;

  function enter() {
    announceSignIn();
    toast.success("Login successful!");
    void navigate(landing, { replace: true });
  }

  const otherWays = (
    <div className="flex flex-wrap gap-x-5 border-t pt-2 *:py-2">
      {choices
        .filter((choice) => choice !== source)
        .map((choice) => (
          <button key={choice} type="button" className="link" onClick={() => setSource(choice)}>
            {offers[choice]}
          </button>
        ))}
      <button type="button" className="link" onClick={() => void abandonSignIn().then(revalidate)}>
        Start over
      </button>
    </div>
  );

  if (twoStep.factors.length === 0 && source !== "backup") {
    return (
      <RequiredSetup key={source} type={source} onDone={enter}>
        {otherWays}
      </RequiredSetup>
    );
  }
  return (
    <div className="grid gap-4">
      <Challenge key={source} source={source} numberEnding={numberEnding} onDone={enter} />
      {otherWays}
      {source === "backup" && (
        <small>Lost your backup codes? An admin can reset your two-step sign-in.</small>
      )}
    </div>
  );
}
