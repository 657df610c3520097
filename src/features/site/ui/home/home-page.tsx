import { About, CallToAction, Faq, Objections, Pricing } from "./deciding";
import type { HomeContent } from "./home-content";
import { HowItWorks } from "./how-it-works";
import { HomeHero, Testimonials } from "./opening";
import { Problem } from "./problem";
import { Process } from "./process";
import { Services } from "./services";

export function HomePage({ content }: { content: HomeContent }) {
  return (
    <>
      <HomeHero hero={content.hero} />
      <Problem {...content.problem} />
      <HowItWorks {...content.howItWorks} />
      <Testimonials {...content.testimonials} />
      <Services {...content.services} />
      <Process {...content.process} />
      <Pricing {...content.pricing} />
      <Objections {...content.objections} />
      <About {...content.about} />
      <CallToAction {...content.callToAction} />
      <Faq {...content.faq} questions={content.questions} />
    </>
  );
}
