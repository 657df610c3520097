import { Mic } from "lucide-react";
import type { Documents } from "../../content/originals";
import { Heading, Quoted, SectionHead } from "../pieces/text";
import { Days, Fit, Handover, Questions, ServiceClosing, ServiceHero, Tools } from "./sections";

const page = "content-creative";

export function ContentCreativePage({ content }: { content: Documents[typeof page] }) {
  const { oneIdea, voice, handover, sampleWeek } = content;
  return (
    <>
      <ServiceHero page={page} hero={content.hero} layout="picture-first" />
      <section className="sunken">
        <div className="wrap">
          <div className="split">
            <div>
              <Heading {...oneIdea} />
            </div>
            <figure className="card bubble me voice-note">
              <figcaption className="row">
                <Mic />
                {oneIdea.note}
              </figcaption>
              <blockquote>
                <Quoted text={oneIdea.quote} />
              </blockquote>
            </figure>
          </div>
          <ul className="clippings">
            {oneIdea.pieces.map(({ label, name, text }, index) => (
              <li key={index}>
                <p className="label">{label}</p>
                <h3>{name}</h3>
                <p>{text}</p>
              </li>
            ))}
          </ul>
        </div>
      </section>
      <section id="sample-week">
        <div className="wrap">
          <SectionHead {...sampleWeek} />
          <Days days={sampleWeek.days} shape="stairs" />
        </div>
      </section>
      <section className="night">
        <div className="wrap split">
          <div>
            <Heading title={voice.title} lead={voice.text} />
          </div>
          <div className="rewrite">
            <p className="label">Anyone might write</p>
            <s className="serif">{voice.anyoneMightWrite}</s>
            <p className="label">You would write</p>
            <span className="serif">{voice.youWouldWrite}</span>
          </div>
        </div>
      </section>
      <section>
        <div className="wrap split aside">
          <div>
            <Heading title={handover.title} lead={handover.text} />
          </div>
          <div className="pile">
            <Handover groups={handover.groups} shape="columns" />
            <Tools {...content.tools} />
          </div>
        </div>
      </section>
      <section className="sunken">
        <div className="wrap split level">
          <Questions questions={content.questions} />
          <Fit {...content.fit} />
        </div>
      </section>
      <ServiceClosing page={page} closing={content.closing} />
    </>
  );
}
