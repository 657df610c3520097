import { useState } from "react";
import type { api, Output } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { CopyField } from "~/ui/copy-field";
import { Field, Input } from "~/ui/field";
import { useApiForm } from "~/ui/hooks/use-api-form";
import type { FactorType } from "../../two-step/model";
import { CurrentPasswordField } from "../sign-in/password-fields";
import { CodeField, useCodeForm } from "./code-form";
import { QrCode } from "./qr-code";

type Calls = Pick<typeof api.accounts.twoStep, "begin" | "confirm">;

type SetupOptions = {
  type: FactorType;
  calls: Calls;
  /** False during sign-in, when the user has just entered it. */
  asksPassword: boolean;
  onDone: () => void;
};

/** Sets up an app or a phone in two forms. The first one confirmed also brings backup codes. */
export function useSetup({ type, calls, asksPassword, onDone }: SetupOptions) {
  const [begun, setBegun] = useState<{ app: Output<Calls["begin"]> }>();
  const [backupCodes, setBackupCodes] = useState<string[]>();
  const startForm = useApiForm({
    values: { password: "", phone: "" },
    submit: (values) => calls.begin({ ...values, type }),
    onSaved: (app) => setBegun({ app }),
  });
  const codeForm = useCodeForm(
    (code) => calls.confirm({ type, code }),
    (result) => (result.backupCodes ? setBackupCodes(result.backupCodes) : onDone()),
  );

  function startOver() {
    codeForm.discard();
    setBegun(undefined);
  }

  const startStep = {
    form: startForm,
    label: type === "phone" ? "Text me a code" : "Show the QR code",
    busyLabel: "One moment…",
    actions: null,
    fields: (
      <>
        {type === "phone" && (
          <Field
            label="Mobile number"
            hint="Outside the US and Canada, begin with + and the country code."
            error={startForm.errorOf("phone")}
          >
            <Input type="tel" autoComplete="tel" required {...startForm.register("phone")} />
          </Field>
        )}
        {asksPassword && (
          <CurrentPasswordField
            label="Your password"
            error={startForm.errorOf("password")}
            {...startForm.register("password")}
          />
        )}
      </>
    ),
  };
  const codeStep = begun && {
    form: codeForm,
    label: "Turn on",
    busyLabel: "Checking…",
    actions: type === "phone" && <Button onClick={startOver}>I didn’t get a code</Button>,
    fields: (
      <>
        {begun.app ? (
          <>
            <p>Scan this with an authenticator app, such as Google Authenticator or 1Password.</p>
            <QrCode text={begun.app.uri} label="QR code for your authenticator app" />
            <CopyField label="Or enter this key in the app" value={begun.app.key} />
          </>
        ) : (
          <p role="status">We have texted a code to {startForm.getValues("phone")}.</p>
        )}
        <CodeField source={type} form={codeForm} />
      </>
    ),
  };

  return { ...(codeStep ?? startStep), backupCodes };
}
