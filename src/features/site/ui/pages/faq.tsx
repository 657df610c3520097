import type { Documents } from "../../content/originals";
import { pages } from "../../pages";
import { Hero } from "../pieces/hero";
import { Accordion, Closing } from "../pieces/pieces";
import { FaqData } from "../pieces/structured-data";

export function FaqPage({ content }: { content: Documents["faq"] }) {
  const topics = [content.onTheHomePage, ...content.topics];
  return (
    <>
      <Hero page="faq" hero={content.hero} layout="brief" />
      <section className="flush">
        <div className="wrap pile">
          {topics.map(({ name, questions }, index) => (
            <div key={index} className="split aside">
              <h2 className="minor">{name}</h2>
              <Accordion questions={questions} opensFirst={index === 0} />
            </div>
          ))}
        </div>
      </section>
      <Closing {...content.closing}>
        <a className="link" href={pages.contact.path}>
          Write to us
        </a>
      </Closing>
      <FaqData questions={topics.flatMap((topic) => topic.questions)} />
    </>
  );
}
