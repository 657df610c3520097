import { href, Link } from "react-router";
import { myPagePath } from "~/features/clients/my-page/model";
import { useClient } from "~/features/clients/ui/my/me";
import { api, type Output } from "~/platform/api/client";
import { formatZonedDateTime } from "~/platform/time/format";
import { DownloadLink } from "~/ui/download-link";
import { CheckboxField, FormError, TextField } from "~/ui/site/fields";
import { PageForm, usePageForm } from "~/ui/site/my/form";
import { Opening, Term } from "~/ui/site/my/pieces";
import { CONSENT, paperLimits, SIGNATURE_HINT } from "../../model";
import { PaperLines } from "../text/paper-text";

type Paper = Output<typeof api.papers.my.get>;

function SignForm({ id, sha256 }: Paper) {
  const form = usePageForm({
    values: { agrees: false, name: "" },
    submit: (values) => api.papers.my.sign({ ...values, id, sha256 }),
  });
  return (
    <div className="signature">
      <PageForm form={form} label="Sign">
        <div className="wide">
          <CheckboxField {...form.register("agrees")}>{CONSENT}</CheckboxField>
          <FormError>{form.errorOf("agrees")}</FormError>
        </div>
        <TextField
          wide
          label="Your full name"
          hint={SIGNATURE_HINT}
          autoComplete="name"
          maxLength={paperLimits.signature}
          error={form.errorOf("name")}
          {...form.register("name")}
        />
      </PageForm>
    </div>
  );
}

export function MyPaper({ paper }: { paper: Paper | null }) {
  const { timeZone } = useClient();
  if (!paper || paper.state === "withdrawn") {
    return (
      <Opening
        label="Papers"
        title={paper ? "This paper was withdrawn." : "We couldn’t find this paper."}
      >
        <Link className="link" to={myPagePath("papers")}>
          See your papers
        </Link>
      </Opening>
    );
  }
  const { id, signedAt } = paper;
  return (
    <>
      <Opening label={signedAt ? "Signed" : "To sign"} title={paper.title} />
      <div className="part paper">
        {signedAt && (
          <>
            <dl className="terms">
              <Term label="Signed by">{paper.signedName}</Term>
              <Term label="Signed on">{formatZonedDateTime(signedAt, timeZone)}</Term>
              <Term label="SHA-256 of the text">{paper.sha256}</Term>
            </dl>
            <DownloadLink className="btn" href={href("/my/papers/:id/pdf", { id })}>
              Download PDF
            </DownloadLink>
          </>
        )}
        <p className="paper-text">
          <PaperLines text={paper.text} />
        </p>
        {!signedAt && <SignForm key={id} {...paper} />}
      </div>
    </>
  );
}
