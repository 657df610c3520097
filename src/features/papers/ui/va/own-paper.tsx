import { useQuery } from "@tanstack/react-query";
import { href } from "react-router";
import { api } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { Checkbox, Field, FieldError, Input } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Notice } from "~/ui/notice";
import { Page } from "~/ui/page";
import { Panel } from "~/ui/panel";
import { LoadedRecord } from "~/ui/record-states";
import { toasts } from "~/ui/toasts";
import { CONSENT, paperLimits, SIGNATURE_HINT } from "../../model";
import { PaperLines } from "../text/paper-text";
import { PdfLink } from "../text/pdf-link";
import { SignatureFacts } from "../text/signature-facts";

function SignForm({ id, sha256 }: { id: string; sha256: string }) {
  const form = useApiForm({
    values: { agrees: false, name: "" },
    submit: (values) => api.papers.mine.sign({ ...values, id, sha256 }),
    onSaved: toasts("Signed. We will email you a copy.").onSuccess,
  });
  const consentProblem = form.errorOf("agrees");
  return (
    <form noValidate className="grid gap-3" onSubmit={form.onSubmit}>
      <div>
        <Checkbox label={CONSENT} {...form.register("agrees")} />
        {consentProblem && <FieldError>{consentProblem}</FieldError>}
      </div>
      <Field label="Your full name" hint={SIGNATURE_HINT} error={form.errorOf("name")}>
        <Input autoComplete="name" maxLength={paperLimits.signature} {...form.register("name")} />
      </Field>
      <FormFooter form={{ ...form, isDirty: false }} label="Sign" busyLabel="Signing…" />
    </form>
  );
}

export function OwnPaper({ id }: { id: string }) {
  const query = useQuery(orpc.papers.mine.get.queryOptions({ input: { id } }));
  return (
    <LoadedRecord
      query={query}
      kind="paper"
      back={{ to: href("/va/papers"), label: "Back to papers" }}
    >
      {(paper) => (
        <Page title={paper.title} actions={paper.signedAt && <PdfLink portal="va" paper={paper} />}>
          {paper.state === "withdrawn" ? (
            <Notice tone="info">This paper was withdrawn, so there is nothing to sign.</Notice>
          ) : (
            <Panel className="max-w-3xl">
              <p className="p-4 text-[16px] leading-[1.6] wrap-anywhere whitespace-pre-wrap md:p-6">
                <PaperLines text={paper.text} />
              </p>
              <div className="border-t p-4 md:p-6">
                {paper.signedAt ? (
                  <SignatureFacts {...paper} signedAt={paper.signedAt} />
                ) : (
                  <SignForm {...paper} />
                )}
              </div>
            </Panel>
          )}
        </Page>
      )}
    </LoadedRecord>
  );
}
