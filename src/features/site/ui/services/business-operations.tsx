import { ArrowRight } from "lucide-react";
import type { Documents } from "../../content/originals";
import { Heading, Quoted, SectionHead } from "../pieces/text";
import { Days, Fit, Handover, Questions, ServiceClosing, ServiceHero, Tools } from "./sections";

const page = "business-operations";

export function BusinessOperationsPage({ content }: { content: Documents[typeof page] }) {
  const { playbook, handover, sampleWeek } = content;
  return (
    <>
      <ServiceHero page={page} hero={content.hero} layout="picture-first" />
      <section className="flush">
        <div className="wrap">
          <SectionHead {...handover} />
          <Handover groups={handover.groups} shape="rows" />
        </div>
      </section>
      <section className="sunken">
        <div className="wrap">
          <Heading {...playbook} />
          <div className="turns-into">
            <figure>
              <figcaption className="label">What you say</figcaption>
              <blockquote>
                <Quoted text={playbook.quote} />
              </blockquote>
            </figure>
            <ArrowRight />
            <div className="card memo">
              <div className="row">
                <h3>{playbook.name}</h3>
                <span className="tag end">Example</span>
              </div>
              <ol className="numbered">
                {playbook.items.map((item, index) => (
                  <li key={index}>{item}</li>
                ))}
              </ol>
            </div>
          </div>
        </div>
      </section>
      <section id="sample-week">
        <div className="wrap split aside">
          <div>
            <Heading title={sampleWeek.title} lead={sampleWeek.text} />
          </div>
          <Days days={sampleWeek.days} shape="diary" />
        </div>
      </section>
      <section className="night">
        <div className="wrap split level">
          <Fit {...content.fit} />
          <Tools {...content.tools} />
        </div>
      </section>
      <section>
        <div className="wrap">
          <Questions questions={content.questions} isOpenList />
        </div>
      </section>
      <ServiceClosing page={page} closing={content.closing} />
    </>
  );
}
