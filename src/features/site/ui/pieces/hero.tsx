import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { PageContent } from "../../content/model";
import type { PageKey } from "../../pages";
import { heroScenes } from "./hero-scenes";
import { Picture } from "./picture";
import { Emphasis } from "./text";

type HeroContent = PageContent["hero"];

export function HeroText({ hero }: { hero: HeroContent }) {
  return (
    <>
      <p className="label">{hero.label}</p>
      <h1>
        <Emphasis text={hero.title} />
      </h1>
      <p className="lead">{hero.lead}</p>
    </>
  );
}

export function HeroPicture({ page, hero }: { page: PageKey; hero: HeroContent }) {
  const Scene = heroScenes[page];
  return (
    <Picture photo={hero.photo} isFirst>
      <Scene />
    </Picture>
  );
}

type HeroProps = {
  page: PageKey;
  hero: HeroContent;
  /** "brief" is for a page that visitors come to use, where a phone hides the picture. */
  layout?: "picture-first" | "brief";
  children?: ReactNode;
};

export function Hero({ page, hero, layout, children }: HeroProps) {
  return (
    <section className={clsx("opening", layout)}>
      <div className="wrap split">
        <div>
          <HeroText hero={hero} />
          {children}
        </div>
        <div className="art">
          <HeroPicture page={page} hero={hero} />
        </div>
      </div>
    </section>
  );
}
