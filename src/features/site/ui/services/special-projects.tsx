import { Flag } from "lucide-react";
import type { Documents } from "../../content/originals";
import { Emphasis, Heading, SectionHead } from "../pieces/text";
import { Days, Fit, Handover, Questions, ServiceClosing, ServiceHero, Tools } from "./sections";

const page = "special-projects";

export function SpecialProjectsPage({ content }: { content: Documents[typeof page] }) {
  const { plan, handover, sampleWeek } = content;
  return (
    <>
      <ServiceHero page={page} hero={content.hero} />
      <section className="flush">
        <div className="wrap split aside">
          <div>
            <Heading title={handover.title} lead={handover.text} />
          </div>
          <Handover groups={handover.groups} shape="tiles" />
        </div>
      </section>
      <section className="sunken">
        <div className="wrap">
          <SectionHead {...plan} />
          <div className="card gantt">
            <p className="row">
              <Flag />
              <span>
                <b>Finished means:</b> {plan.doneMeans}
              </span>
            </p>
            <ol>
              {Object.values(plan.phases).map(({ name, note }, index) => (
                <li key={index}>
                  <small>Week {index + 1}</small>
                  <span className="stack">
                    <b>{name}</b>
                    <span>{note}</span>
                  </span>
                </li>
              ))}
            </ol>
          </div>
          <div id="sample-week" className="close-up">
            <h2 className="minor">
              <Emphasis text={sampleWeek.title} />
            </h2>
            <p>{sampleWeek.text}</p>
            <Days days={sampleWeek.days} shape="line" />
          </div>
        </div>
      </section>
      <section>
        <div className="wrap split level">
          <div className="pile">
            <Questions questions={content.questions} />
            <Tools {...content.tools} />
          </div>
          <div className="night panel">
            <Fit {...content.fit} />
          </div>
        </div>
      </section>
      <ServiceClosing page={page} closing={content.closing} />
    </>
  );
}
