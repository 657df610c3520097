import { Check, CircleCheck, Star } from "lucide-react";
import { HeroPicture, HeroText } from "../pieces/hero";
import { ButtonLink, Byline, Figures } from "../pieces/pieces";
import { Quoted } from "../pieces/text";
import type { HomeContent } from "./home-content";

export function HomeHero({ hero }: Pick<HomeContent, "hero">) {
  return (
    <section className="hero">
      <div className="wrap">
        <div className="split">
          <div>
            <HeroText hero={hero} />
            <div className="actions">
              <ButtonLink />
              <a className="link" href="#how-it-works">
                {hero.link}
              </a>
            </div>
            <p className="note row">
              <Check />
              {hero.note}
            </p>
          </div>
          <div className="art">
            <HeroPicture page="home" hero={hero} />
            <div className="card ruled">
              <div className="row">
                <b>{hero.card.name}</b>
                <small className="end">{hero.card.note}</small>
              </div>
              <ul>
                {hero.card.entries.map(({ name, note }, index) => (
                  <li key={index}>
                    <CircleCheck />
                    {name}
                    <small className="end">{note}</small>
                  </li>
                ))}
              </ul>
            </div>
          </div>
        </div>
        <Figures figures={hero.figures} />
      </div>
    </section>
  );
}

type Stories = HomeContent["testimonials"];

function Testimonial({ quote, ...teller }: Stories["stories"][number]) {
  return (
    <figure>
      <div className="stars" role="img" aria-label="Five stars">
        {Array.from({ length: 5 }, (_, index) => (
          <Star key={index} />
        ))}
      </div>
      <blockquote>
        <Quoted text={quote} />
      </blockquote>
      <figcaption>
        <Byline {...teller} />
      </figcaption>
    </figure>
  );
}

export function Testimonials({ label, stories: [first, ...others] }: Stories) {
  if (!first) return null;
  return (
    <section id="testimonials" className="night">
      <div className="wrap quotes">
        <div className="big">
          <h2 className="label">{label}</h2>
          <Testimonial {...first} />
        </div>
        {others.length > 0 && (
          <div>
            {others.map((story, index) => (
              <Testimonial key={index} {...story} />
            ))}
          </div>
        )}
      </div>
    </section>
  );
}
