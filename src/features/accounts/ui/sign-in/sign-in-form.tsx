import { type SubmitEvent, useState } from "react";
import { href, Link, useNavigate, useRevalidator } from "react-router";
import { toast } from "sonner";
import { errorMessage } from "~/platform/api/client";
import { EMAIL_MAX_LENGTH } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { Field, Input } from "~/ui/field";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { Notice } from "~/ui/notice";
import { identityProblem } from "../../identities/model";
import { landingFor, PASSWORD_MAX_LENGTH, type SignInReason, signInReasons } from "../../model";
import { goToProvider, signIn } from "../session/auth-requests";

type SignInFormProps = {
  reason: SignInReason | null;
  next: string | null;
  providerName: string | null;
  /** Why the identity provider refused the sign-in. */
  providerError: string | null;
};

const goodNews: SignInReason[] = ["logged-out", "password-changed", "email-changed"];

export function SignInForm({ reason, next, providerName, providerError }: SignInFormProps) {
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const isHydrated = useHydrated();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState(
    providerError && providerName && identityProblem(providerError, providerName),
  );

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    setBusy(true);
    setProblem(null);
    try {
      const role = await signIn(typed.get("email") as string, typed.get("password") as string);
      if (role) toast.success("Login successful!");
      // Once reloaded, this page asks for the two-step code.
      await (role ? navigate(landingFor(role, next), { replace: true }) : revalidate());
    } catch (error) {
      setProblem((error as Error).message);
    }
    setBusy(false);
  }

  function signInWithProvider() {
    goToProvider("sign-in/social", { next }).catch((error: unknown) =>
      setProblem(errorMessage(error)),
    );
  }

  return (
    <form method="post" className="grid gap-4" onSubmit={(event) => void submit(event)}>
      {problem && isHydrated && <Notice tone="danger">{problem}</Notice>}
      {!problem && reason && isHydrated && (
        <Notice tone={goodNews.includes(reason) ? "success" : "warning"}>
          {signInReasons[reason]}
        </Notice>
      )}
      <Field label="Email">
        <Input
          name="email"
          type="email"
          required
          autoComplete="username"
          maxLength={EMAIL_MAX_LENGTH}
        />
      </Field>
      <Field label="Password">
        <Input
          name="password"
          type="password"
          required
          autoComplete="current-password"
          maxLength={PASSWORD_MAX_LENGTH}
        />
      </Field>
      <Button type="submit" variant="primary" className="mt-2" disabled={isBusy || !isHydrated}>
        {isBusy ? "Signing in..." : "Sign In"}
      </Button>
      {providerName && (
        <Button disabled={isBusy || !isHydrated} onClick={signInWithProvider}>
          Continue with {providerName}
        </Button>
      )}
      <Link to={href("/forgot-password")} className="link justify-self-center p-2">
        Forgot your password?
      </Link>
    </form>
  );
}
