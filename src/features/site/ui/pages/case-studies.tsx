import { clsx } from "clsx";
import type { getCaseStudies } from "../../content/read-page.server";
import { ResourceOffer } from "../leads/resource-offer";
import { pages } from "../../pages";
import { Hero } from "../pieces/hero";
import { Picture } from "../pieces/picture";
import { Byline, Closing, Ticks } from "../pieces/pieces";
import { Heading } from "../pieces/text";

const grounds = ["sunken", "", "night"];

export function CaseStudiesPage({
  content,
}: {
  content: Awaited<ReturnType<typeof getCaseStudies>>;
}) {
  const { stories } = content;
  return (
    <>
      <Hero page="case-studies" hero={content.hero}>
        {stories.some((story) => story.isExample) && (
          <p className="note">
            A story tagged “Example story” is an illustration of the work, and not an account of a
            real client.
          </p>
        )}
        <div className="actions">
          {stories.length > 0 ? (
            <ResourceOffer resource="case-studies" />
          ) : (
            <a className="link" href={pages.services.path}>
              See what an assistant takes on
            </a>
          )}
        </div>
      </Hero>
      {stories.map(({ title, problem, handedOver, result, photo, ...teller }, index) => (
        <section key={index} className={clsx("case", grounds[index % grounds.length])}>
          <article className="wrap split level">
            <div>
              <Heading title={title} />
              <Byline {...teller} />
              <Picture photo={photo} />
            </div>
            <div>
              <h3 className="label">The problem</h3>
              <p>{problem}</p>
              <h3 className="label">What was handed over</h3>
              <Ticks items={handedOver} />
              <h3 className="label">The result</h3>
              <p className="serif">{result}</p>
            </div>
          </article>
        </section>
      ))}
      <Closing {...content.closing} />
    </>
  );
}
