import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate, useRevalidator } from "react-router";
import { toast } from "sonner";
import { api, errorMessage, type Output } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { type CodeSource, codeSources } from "../../two-step/model";
import { abandonSignIn, announceSignIn } from "../session/auth-requests";
import { CodeForm } from "./code-form";
import { Enrolment } from "./enrolment";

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
  const textButton = (
    <Button
      variant={hasTexted ? "plain" : "primary"}
      disabled={text.isPending}
      onClick={() => text.mutate()}
    >
      {hasTexted ? "Send another" : `Text a code to the number ending ${numberEnding ?? "…"}`}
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
        <CodeForm
          source={source}
          action="Verify"
          submit={(code) => api.accounts.secondStep.pass({ source, code })}
          onSaved={onDone}
        >
          {hasTexted && textButton}
        </CodeForm>
      )}
    </>
  );
}

/** Where she can get a code from or, if she has no second step yet, what she can set up. */
function choicesOf({ factors, canText }: TwoStep): CodeSource[] {
  const has = (source: CodeSource) =>
    factors.length === 0
      ? source !== "backup"
      : source === "backup" || factors.some(({ type }) => type === source);
  return codeSources.filter((source) => has(source) && (source !== "phone" || canText));
}

/** What stands between her password, or her identity, and the portal. */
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
        Start again
      </button>
    </div>
  );

  if (twoStep.factors.length === 0 && source !== "backup") {
    return (
      <Enrolment
        key={source}
        type={source}
        calls={api.accounts.secondStep}
        asksPassword={false}
        onDone={enter}
      >
        {otherWays}
      </Enrolment>
    );
  }
  return (
    <div className="grid gap-4">
      <Challenge key={source} source={source} numberEnding={numberEnding} onDone={enter} />
      {otherWays}
      {source === "backup" && <small>Lost those too? An admin can reset your second step.</small>}
    </div>
  );
}
