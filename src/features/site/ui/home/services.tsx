import { ArrowUpRight } from "lucide-react";
import { Spot } from "~/ui/site/art/spots";
import { pages } from "../../pages";
import { SectionHead } from "../pieces/text";
import type { HomeContent } from "./home-content";

const layout = [
  ["executive", "calendar", "executive-support"],
  ["email", "envelope", "email-management"],
  ["content", "pen", "content-creative"],
  ["clients", "bubbles", "customer-service"],
  ["marketing", "bars", "marketing-social-media"],
  ["operations", "sliders", "business-operations"],
] as const;

export function Services({ cards, ...heading }: HomeContent["services"]) {
  return (
    <section id="services">
      <div className="wrap">
        <SectionHead {...heading} />
        <div className="services">
          {layout.map(([key, spot, anchor]) => (
            <a key={key} href={`${pages.services.path}#${anchor}`}>
              <Spot name={spot} />
              <h3 className="row">
                {cards[key].name}
                <ArrowUpRight className="end" />
              </h3>
              <p>{cards[key].text}</p>
              <small>{cards[key].note}</small>
            </a>
          ))}
        </div>
      </div>
    </section>
  );
}
