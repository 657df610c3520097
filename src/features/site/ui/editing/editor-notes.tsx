import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { useAgency } from "~/features/settings/ui/agency/use-agency";
import { orpc } from "~/platform/api/queries";
import { Notice } from "~/ui/notice";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import type { DocumentKey } from "../../content/originals";
import { documentPath } from "./labels";

const examples =
  "A story is tagged “Example story” on the website until you replace both its name and its text.";
const legal =
  "This text is a starting point. Have it reviewed for your business and your country before you launch.";

const advice: Partial<Record<DocumentKey, string>> = {
  testimonials: examples,
  "case-studies": examples,
  privacy: legal,
  terms: legal,
  claims:
    "These are starting values. Change any that are not true of your agency. They affect only the website’s text, never what anyone is charged.",
  home: "The home page’s testimonials and its questions are edited under Testimonials and FAQ.",
};

export function Advice({ documentKey }: { documentKey: DocumentKey }) {
  const text = advice[documentKey];
  return text && <Notice tone="info">{text}</Notice>;
}

export function Placeholders() {
  const { name } = useAgency();
  const query = useQuery(orpc.site.getDocument.queryOptions({ input: { key: "claims" } }));
  return (
    <Panel>
      <PanelHeader title="Placeholders">
        <Link className="link" to={documentPath("claims")}>
          Edit claims
        </Link>
      </PanelHeader>
      <Loaded query={query} what="your claims">
        {({ content }) => (
          <PanelBody>
            <p className="mb-2 text-ink-muted">
              Type a placeholder, including the braces, into any text. The website shows its current
              value instead.
            </p>
            <dl>
              {Object.entries({
                agency: name,
                fee: "The onboarding package’s price",
                ...(content as Record<string, string>),
              }).map(([word, value]) => (
                <div key={word} className="flex justify-between gap-3 border-t py-1.5">
                  <dt>{`{${word}}`}</dt>
                  <dd className="text-right font-medium wrap-anywhere">{value}</dd>
                </div>
              ))}
            </dl>
          </PanelBody>
        )}
      </Loaded>
    </Panel>
  );
}
