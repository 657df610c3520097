import type { Documents } from "../../content/originals";
import { Hero } from "../pieces/hero";
import { ButtonLink, Closing } from "../pieces/pieces";
import { SectionHead } from "../pieces/text";

export function ProcessPage({ content }: { content: Documents["process"] }) {
  return (
    <>
      <Hero page="process" hero={content.hero}>
        <div className="actions">
          <ButtonLink />
        </div>
      </Hero>
      <section className="sunken">
        <ol className="wrap journey">
          {content.steps.map(({ when, name, text, yourPart, youGet }, index) => (
            <li key={index}>
              <span className="serif">{when}</span>
              <div>
                <h2 className="minor">{name}</h2>
                <p>{text}</p>
              </div>
              <dl className="card">
                <dt>Your part</dt>
                <dd>{yourPart}</dd>
                <dt>What you get</dt>
                <dd>{youGet}</dd>
              </dl>
            </li>
          ))}
        </ol>
      </section>
      <section>
        <div className="wrap">
          <SectionHead {...content.firstMonth} />
          <ol className="points phases">
            {content.firstMonth.weeks.map(({ when, name, text }, index) => (
              <li key={index}>
                <p className="label">{when}</p>
                <h3>{name}</h3>
                <p>{text}</p>
              </li>
            ))}
          </ol>
        </div>
      </section>
      <Closing {...content.closing} />
    </>
  );
}
