import { type ReactNode, useState } from "react";
import type { api, Output } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { CopyField } from "~/ui/copy-field";
import { Field, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import type { FactorType } from "../../two-step/model";
import { CurrentPasswordField } from "../sign-in/password-fields";
import { BackupCodes } from "./backup-codes";
import { CodeForm } from "./code-form";
import { QrCode } from "./qr-code";

type Calls = Pick<typeof api.accounts.twoStep, "begin" | "confirm">;

type EnrolmentProps = {
  type: FactorType;
  calls: Calls;
  /** False while she is signing in, when she has only just given it. */
  asksPassword: boolean;
  onDone: () => void;
  /** Ways out, which go once it is confirmed so that she cannot leave without her backup codes. */
  children?: ReactNode;
};

/** From nothing to a confirmed app or phone, and the backup codes that come with the first. */
export function Enrolment({ type, calls, asksPassword, onDone, children }: EnrolmentProps) {
  const [begun, setBegun] = useState<{ app: Output<Calls["begin"]> }>();
  const [backupCodes, setBackupCodes] = useState<string[]>();
  const form = useApiForm({
    values: { password: "", phone: "" },
    submit: (values) => calls.begin({ ...values, type }),
    onSaved: (app) => setBegun({ app }),
  });

  if (backupCodes) return <BackupCodes codes={backupCodes} onDone={onDone} />;
  if (begun) {
    return (
      <div className="grid gap-4">
        {begun.app ? (
          <>
            <p>Scan this with an authenticator app, such as Google Authenticator or 1Password.</p>
            <QrCode text={begun.app.uri} label="QR code for your authenticator app" />
            <CopyField label="Or give the app this key" value={begun.app.key} />
          </>
        ) : (
          <p role="status">We have texted a code to {form.getValues("phone")}.</p>
        )}
        <CodeForm
          source={type}
          action="Turn on"
          submit={(code) => calls.confirm({ type, code })}
          onSaved={(result) => (result.backupCodes ? setBackupCodes(result.backupCodes) : onDone())}
        >
          {type === "phone" && <Button onClick={() => setBegun(undefined)}>Nothing came</Button>}
        </CodeForm>
        {children}
      </div>
    );
  }
  return (
    <form noValidate className="grid gap-4" onSubmit={form.onSubmit}>
      {type === "phone" && (
        <Field
          label="Mobile number"
          hint="Outside the US and Canada, begin with + and the country code."
          error={form.errorOf("phone")}
        >
          <Input type="tel" autoComplete="tel" required {...form.register("phone")} />
        </Field>
      )}
      {asksPassword && (
        <CurrentPasswordField
          label="Your password"
          error={form.errorOf("password")}
          {...form.register("password")}
        />
      )}
      <FormFooter
        form={{ ...form, isDirty: false }}
        label={type === "phone" ? "Text me a code" : "Show the QR code"}
        busyLabel="One moment…"
      />
      {children}
    </form>
  );
}
