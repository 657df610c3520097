import type { Documents } from "../../content/originals";
import { Heading, SectionHead } from "../pieces/text";
import { Days, Fit, Handover, Questions, ServiceClosing, ServiceHero, Tools } from "./sections";

const page = "customer-service";

export function CustomerServicePage({ content }: { content: Documents[typeof page] }) {
  const { conversation, boundaries, handover, sampleWeek } = content;
  return (
    <>
      <ServiceHero page={page} hero={content.hero} />
      <section className="sunken">
        <div className="wrap split">
          <div>
            <Heading {...conversation} />
          </div>
          <div className="thread">
            <div className="card bubble">
              <small>An example customer, 8:04 AM</small>
              {conversation.customerWrites}
            </div>
            <div className="card bubble me">
              <small>Your assistant, 8:19 AM</small>
              {conversation.assistantReplies}
            </div>
            <div className="card bubble">
              <small>The customer, 8:22 AM</small>
              {conversation.customerAnswers}
            </div>
            <p>{conversation.noteToYou}</p>
          </div>
        </div>
      </section>
      <section>
        <div className="wrap">
          <SectionHead {...handover} />
          <Handover groups={handover.groups} shape="path" />
        </div>
      </section>
      <section className="night">
        <div className="wrap split aside">
          <div>
            <Heading title={boundaries.title} lead={boundaries.text} />
          </div>
          <ol className="ladder">
            {boundaries.points.map(({ name, text }, index) => (
              <li key={index}>
                <h3>{name}</h3>
                <p>{text}</p>
              </li>
            ))}
          </ol>
        </div>
      </section>
      <section id="sample-week">
        <div className="wrap split level">
          <div>
            <Heading title={sampleWeek.title} lead={sampleWeek.text} />
            <Days days={sampleWeek.days} shape="diary" />
          </div>
          <div className="pile panel">
            <Fit {...content.fit} />
            <Tools {...content.tools} />
          </div>
        </div>
      </section>
      <section className="flush">
        <div className="wrap">
          <Questions questions={content.questions} isOpenList />
        </div>
      </section>
      <ServiceClosing page={page} closing={content.closing} />
    </>
  );
}
