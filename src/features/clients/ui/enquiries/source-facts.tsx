import { Fact } from "~/ui/panel";

type Arrival = { source: string; attribution: Record<string, string | null | undefined> | null };

const labels = {
  utm_medium: "Medium",
  utm_campaign: "Campaign",
  utm_term: "Term",
  utm_content: "Content",
  referrer: "Referrer",
  landing_page: "Landing Page",
};

/** How she arrived, for a list of Facts. */
export function SourceFacts({ source, attribution }: Arrival) {
  return (
    <>
      <Fact label="Source">{source}</Fact>
      {Object.entries(labels).map(
        ([field, label]) =>
          attribution?.[field] && (
            <Fact key={field} label={label}>
              {attribution[field]}
            </Fact>
          ),
      )}
    </>
  );
}
