import type { Documents } from "../../content/originals";
import { Hero } from "../pieces/hero";
import { Prose } from "../pieces/prose";

export function PrivacyPage({ content }: { content: Documents["privacy"] }) {
  return (
    <>
      <Hero page="privacy" hero={content.hero} layout="brief" />
      <section className="flush">
        <div className="wrap pile">
          <ul className="points panel">
            {content.inShort.map(({ name, text }, index) => (
              <li key={index}>
                <h2 className="minor">{name}</h2>
                <p>{text}</p>
              </li>
            ))}
          </ul>
          <div className="split aside">
            <nav className="contents" aria-label="On this page">
              <ol className="numbered">
                {content.sections.map(({ name }, index) => (
                  <li key={index}>
                    <a href={`#part-${index + 1}`}>{name}</a>
                  </li>
                ))}
              </ol>
            </nav>
            <div className="pile">
              {content.sections.map(({ name, body }, index) => (
                <div key={index} id={`part-${index + 1}`}>
                  <h2 className="minor">{name}</h2>
                  <Prose body={body} />
                </div>
              ))}
            </div>
          </div>
        </div>
      </section>
    </>
  );
}

export function TermsPage({ content }: { content: Documents["terms"] }) {
  return (
    <>
      <Hero page="terms" hero={content.hero} layout="brief" />
      <section className="flush">
        <div className="wrap">
          <ol className="numbered clauses">
            {content.sections.map(({ name, note, body }, index) => (
              <li key={index}>
                <div className="split aside">
                  <div>
                    <h2 className="minor">{name}</h2>
                    <p>{note}</p>
                  </div>
                  <Prose body={body} />
                </div>
              </li>
            ))}
          </ol>
        </div>
      </section>
    </>
  );
}
