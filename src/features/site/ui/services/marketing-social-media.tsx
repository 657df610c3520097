import type { Documents } from "../../content/originals";
import { Heading, SectionHead } from "../pieces/text";
import { Memo } from "./memo";
import { Days, Fit, Handover, Questions, ServiceClosing, ServiceHero, Tools } from "./sections";

const page = "marketing-social-media";

export function MarketingSocialMediaPage({ content }: { content: Documents[typeof page] }) {
  const { launch, handover, sampleWeek } = content;
  return (
    <>
      <ServiceHero page={page} hero={content.hero} />
      <section className="night">
        <div className="wrap">
          <SectionHead {...launch} />
          <ol className="points countdown">
            {launch.stages.map(({ figure, when, text }, index) => (
              <li key={index}>
                <span className="serif">{figure}</span>
                <b>{when}</b>
                <p>{text}</p>
              </li>
            ))}
          </ol>
        </div>
      </section>
      <section>
        <div className="wrap split level">
          <div className="pile">
            <div>
              <Heading title={handover.title} lead={handover.text} />
            </div>
            <Memo {...content.mondayReport} />
          </div>
          <Handover groups={handover.groups} shape="rows" />
        </div>
      </section>
      <section id="sample-week" className="sunken">
        <div className="wrap">
          <SectionHead {...sampleWeek} />
          <Days days={sampleWeek.days} shape="line" />
        </div>
      </section>
      <section>
        <div className="wrap pile">
          <div className="split level">
            <Fit {...content.fit} />
            <Questions questions={content.questions} />
          </div>
          <div className="panel">
            <Tools {...content.tools} />
          </div>
        </div>
      </section>
      <ServiceClosing page={page} closing={content.closing} />
    </>
  );
}
