import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import {
  MailButton,
  MailCard,
  MailDetail,
  MailFigure,
  MailLayout,
  MailLink,
  MailText,
} from "~/platform/mail/layout.server";
import type { Mail } from "~/platform/mail/outbox.server";
import { helloTo } from "~/platform/mail/plain-name";
import { countOf } from "~/platform/text-rules";
import { type Answers, type Plan, toQuery } from "../blueprint/plan";
import { readPublished } from "../content/read-page.server";
import {
  BLUEPRINT_PDF_PATH,
  BOOKING_PATH,
  pages,
  type ResourceKey,
  unsubscribePath,
} from "../pages";
import { resourceNames } from "./model";

type Request = {
  firstName: string;
  resource: ResourceKey;
  answers: Answers;
  plan: Plan | null;
  consentToken?: string;
};

export async function resourceMail(
  ctx: Ctx,
  request: Request,
): Promise<Pick<Mail, "subject" | "body" | "headers">> {
  const { resource, plan, consentToken } = request;
  const { publicUrl } = ctx.config;
  const { name: agencyName } = await getAgency(ctx);
  const documents = await readPublished(ctx, ["brand", "video-masterclass", resource]);
  const { description } = documents[resource].searchListing;
  const query = plan ? `?${toQuery(request.answers)}` : "";
  const unsubscribeUrl = consentToken && publicUrl + unsubscribePath(consentToken);

  return {
    subject: `As you asked: ${resourceNames[resource]}`,
    headers: unsubscribeUrl
      ? {
          "List-Unsubscribe": `<${unsubscribeUrl}>`,
          "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }
      : {},
    body: (
      <MailLayout agencyName={agencyName} preview={description} title={pages[resource].name}>
        <MailText>
          {helloTo(request.firstName)}. You asked for {resourceNames[resource]}. Keep this email,
          and come back whenever you have a quiet ten minutes.
        </MailText>
        {plan && (
          <MailCard label="Hand over first">
            <MailFigure>Your plan frees {countOf(plan.freedHours, "hour")} a month</MailFigure>
            {plan.first.map((step, index) => (
              <MailDetail key={step.id}>
                {index + 1}. {step.name}
              </MailDetail>
            ))}
            <MailDetail>
              <MailLink href={publicUrl + BLUEPRINT_PDF_PATH + query}>
                Download the whole plan as a PDF
              </MailLink>
            </MailDetail>
          </MailCard>
        )}
        {resource === "video-masterclass" && (
          <MailCard label="The lessons">
            {documents[resource].lessons.map((lesson, index) => (
              <MailDetail key={index}>
                {index + 1}.{" "}
                <MailLink href={`${publicUrl}${pages[resource].path}#lesson-${index + 1}`}>
                  {lesson.name}
                </MailLink>
              </MailDetail>
            ))}
          </MailCard>
        )}
        <MailButton href={publicUrl + pages[resource].path + query}>
          Open {resourceNames[resource]}
        </MailButton>
        <MailText>
          If you would like to talk it through,{" "}
          <MailLink href={publicUrl + BOOKING_PATH}>the assessment is free</MailLink>.
        </MailText>
        {unsubscribeUrl ? (
          <MailDetail>
            You also agreed to occasional advice and news from {agencyName}.{" "}
            <MailLink href={unsubscribeUrl}>Unsubscribe</MailLink>
          </MailDetail>
        ) : (
          <MailDetail>This request has not added you to a mailing list.</MailDetail>
        )}
        {documents.brand.postalAddress && <MailDetail>{documents.brand.postalAddress}</MailDetail>}
      </MailLayout>
    ),
  };
}
