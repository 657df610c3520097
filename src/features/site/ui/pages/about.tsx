import { Colonnade } from "~/ui/site/art/people-scenes";
import type { Documents } from "../../content/originals";
import { HeroText } from "../pieces/hero";
import { Picture } from "../pieces/picture";
import { Closing, Figures } from "../pieces/pieces";
import { Prose } from "../pieces/prose";
import { Emphasis, Heading } from "../pieces/text";

export function AboutPage({ content }: { content: Documents["about"] }) {
  const { hero, story, beliefs, promises } = content;
  return (
    <>
      <section className="opening panorama">
        <div className="wrap">
          <HeroText hero={hero} />
          <div className="art">
            <Picture photo={hero.photo} isFirst>
              <Colonnade />
            </Picture>
          </div>
          <Figures figures={content.figures} />
        </div>
      </section>
      <section className="sunken">
        <div className="wrap split level story">
          <div className="pile">
            <p className="serif">
              <Emphasis text={story.quote} />
            </p>
            <Picture photo={story.photo} />
          </div>
          <div>
            <h2 className="minor">
              <Emphasis text={story.title} />
            </h2>
            <Prose body={story.body} />
          </div>
        </div>
      </section>
      <section>
        <div className="wrap split aside">
          <div>
            <Heading {...beliefs} />
          </div>
          <ol className="numbered beliefs">
            {beliefs.points.map(({ name, text }, index) => (
              <li key={index}>
                <div>
                  <h3>{name}</h3>
                  <p>{text}</p>
                </div>
              </li>
            ))}
          </ol>
        </div>
      </section>
      <section className="night">
        <div className="wrap">
          <Heading {...promises} />
          <Figures
            figures={promises.points.map(({ name, text }) => ({ figure: name, note: text }))}
          />
        </div>
      </section>
      <Closing {...content.closing} />
    </>
  );
}
