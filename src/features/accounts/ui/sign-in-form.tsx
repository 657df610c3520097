import { type SubmitEvent, useState } from "react";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import { EMAIL_MAX_LENGTH } from "~/platform/text-rules";
import { Button } from "~/ui/button";
import { Field, Input } from "~/ui/field";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { Notice } from "~/ui/notice";
import { landingFor, PASSWORD_MAX_LENGTH, type SignInReason, signInReasons } from "../model";
import { signIn } from "./auth-requests";

type SignInFormProps = { reason: SignInReason | null; next: string | null };

export function SignInForm({ reason, next }: SignInFormProps) {
  const navigate = useNavigate();
  const isHydrated = useHydrated();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    setBusy(true);
    setProblem(null);
    try {
      const role = await signIn(typed.get("email") as string, typed.get("password") as string);
      toast.success("Login successful!");
      await navigate(landingFor(role, next), { replace: true });
    } catch (error) {
      setProblem((error as Error).message);
    }
    setBusy(false);
  }

  return (
    <form method="post" className="grid gap-4" onSubmit={(event) => void submit(event)}>
      {problem && <Notice tone="danger">{problem}</Notice>}
      {!problem && reason && isHydrated && (
        <Notice tone={reason === "logged-out" ? "success" : "warning"}>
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
    </form>
  );
}
