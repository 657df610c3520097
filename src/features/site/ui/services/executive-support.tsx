import type { Documents } from "../../content/originals";
import { Heading, SectionHead } from "../pieces/text";
import { Memo } from "./memo";
import { Days, Fit, Handover, Questions, ServiceClosing, ServiceHero, Tools } from "./sections";

const page = "executive-support";

export function ExecutiveSupportPage({ content }: { content: Documents[typeof page] }) {
  const { morningBrief, handover, sampleWeek } = content;
  return (
    <>
      <ServiceHero page={page} hero={content.hero} />
      <section className="night">
        <div className="wrap split">
          <div>
            <Heading {...morningBrief} />
          </div>
          <Memo {...morningBrief} />
        </div>
      </section>
      <section>
        <div className="wrap">
          <SectionHead {...handover} />
          <Handover groups={handover.groups} shape="columns" />
        </div>
      </section>
      <section id="sample-week" className="sunken">
        <div className="wrap">
          <Heading title={sampleWeek.title} lead={sampleWeek.text} />
          <Days days={sampleWeek.days} shape="board" />
        </div>
      </section>
      <section>
        <div className="wrap split level">
          <div className="pile">
            <Fit {...content.fit} />
            <Tools {...content.tools} />
          </div>
          <Questions questions={content.questions} />
        </div>
      </section>
      <ServiceClosing page={page} closing={content.closing} />
    </>
  );
}
