import type { Documents } from "../../content/originals";
import { ResourceOffer } from "../leads/resource-offer";
import { pages, resourceKeys } from "../../pages";
import { Hero } from "../pieces/hero";
import { heroScenes } from "../pieces/hero-scenes";
import { ButtonLink, Closing } from "../pieces/pieces";

export function ResourcesPage({ content }: { content: Documents["resources"] }) {
  return (
    <>
      <Hero page="resources" hero={content.hero} layout="brief" />
      <section className="flush">
        <div className="wrap library">
          {resourceKeys.map((key) => {
            const { label, name, text, button } = content.summaries[key];
            const Scene = heroScenes[key];
            return (
              <article key={key}>
                <div className="art">
                  <Scene />
                </div>
                <div>
                  <p className="label">{label}</p>
                  <h2>{name}</h2>
                  <p>{text}</p>
                  <div className="actions">
                    <ButtonLink href={pages[key].path} tone="ink">
                      {button}
                    </ButtonLink>
                    {key !== "delegation-blueprint" && <ResourceOffer resource={key} />}
                  </div>
                </div>
              </article>
            );
          })}
        </div>
      </section>
      <Closing {...content.closing} />
    </>
  );
}
