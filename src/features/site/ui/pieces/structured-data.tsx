import { useAgency } from "~/features/settings/ui/agency/use-agency";
import type { PageContent, Question } from "../../content/model";
import { useBrand } from "../frame/brand";

// Testimonials and case studies are never described here: they may be examples.

function JsonLd({ thing }: { thing: object }) {
  const json = JSON.stringify({ "@context": "https://schema.org", ...thing }).replaceAll(
    "<",
    "\\u003c",
  );
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}

export function OrganizationData({ url }: { url: string }) {
  const { name, contactEmail, instagramUrl, linkedinUrl } = useAgency();
  const { tagline, logoUrl } = useBrand();
  return (
    <JsonLd
      thing={{
        "@type": "Organization",
        name,
        url,
        description: tagline,
        email: contactEmail ?? undefined,
        logo: logoUrl ? new URL(logoUrl, url).href : undefined,
        sameAs: [instagramUrl, linkedinUrl].filter(Boolean),
      }}
    />
  );
}

export function ServiceData({ content, url }: { content: PageContent; url: string }) {
  const provider = { "@type": "Organization", name: useAgency().name, url: new URL("/", url).href };
  const { hero, searchListing } = content;
  return (
    <JsonLd
      thing={{
        "@type": "Service",
        name: hero.label,
        description: searchListing.description,
        url,
        provider,
      }}
    />
  );
}

export function FaqData({ questions }: { questions: Question[] }) {
  const mainEntity = questions.map(({ question, answer }) => ({
    "@type": "Question",
    name: question,
    acceptedAnswer: { "@type": "Answer", text: answer },
  }));
  return <JsonLd thing={{ "@type": "FAQPage", mainEntity }} />;
}
