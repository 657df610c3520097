import { countOf } from "~/platform/text-rules";
import { TextField } from "~/ui/site/fields";
import type { Documents } from "../../content/originals";
import { HELP_QUERY_MAX_LENGTH, searchHelp } from "../../content/search-help";
import { pages } from "../../pages";
import { Hero } from "../pieces/hero";
import { ButtonLink, Disclosure } from "../pieces/pieces";
import { Prose } from "../pieces/prose";

type Content = Documents["help"];

function Results({ audiences, query }: Pick<Content, "audiences"> & { query: string }) {
  const found = searchHelp(audiences, query);
  return (
    <div className="split aside">
      <div>
        <h2 className="minor">
          {found.length > 0 ? countOf(found.length, "article") : "Nothing found"} for “{query}”
        </h2>
        <a className="link" href={pages.help.path}>
          Show all articles
        </a>
      </div>
      <div className="results">
        {found.length === 0 && <p>Try one plain word, such as “cancel”, “fee” or “password”.</p>}
        {found.map(({ audience, name, body }, index) => (
          <article key={index}>
            <p className="label">{audience}</p>
            <h3>{name}</h3>
            <Prose body={body} />
          </article>
        ))}
      </div>
    </div>
  );
}

function Shelves({ audiences }: Pick<Content, "audiences">) {
  return (
    <div className="shelves">
      {audiences.map(({ name, text, articles }, index) => (
        <div key={index}>
          <h2 className="minor">{name}</h2>
          <p>{text}</p>
          <div className="accordion">
            {articles.map((article, place) => (
              <Disclosure key={place} group={`help-${index}`} title={article.name}>
                <Prose body={article.body} />
              </Disclosure>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

export function HelpPage({ content, query }: { content: Content; query: string }) {
  return (
    <>
      <Hero page="help" hero={content.hero} layout="brief">
        <form className="search" role="search" action={pages.help.path}>
          <TextField
            label="Search the articles"
            type="search"
            name="q"
            defaultValue={query}
            maxLength={HELP_QUERY_MAX_LENGTH}
          />
          <button className="btn ink">Search</button>
        </form>
      </Hero>
      <section className="flush">
        <div className="wrap pile">
          {query ? (
            <Results audiences={content.audiences} query={query} />
          ) : (
            <Shelves audiences={content.audiences} />
          )}
          <div className="panel offer">
            <div>
              <h2 className="minor">{content.closing.name}</h2>
              <p>{content.closing.text}</p>
            </div>
            <ButtonLink href={pages.contact.path} tone="ink">
              Write to us
            </ButtonLink>
          </div>
        </div>
      </section>
    </>
  );
}
