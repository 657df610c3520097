import { Play } from "lucide-react";
import { videoAt } from "~/platform/video";
import type { Documents } from "../../content/originals";
import { ResourceOffer } from "../leads/resource-offer";
import { Hero } from "../pieces/hero";
import { ButtonLink, Closing } from "../pieces/pieces";
import { Prose } from "../pieces/prose";

/** A plain link to the video, which the page's script turns into its player on a click. */
function VideoLink({ address, title }: { address: string; title: string }) {
  const video = videoAt(address);
  if (!video) return null;
  return (
    <a
      className="player night"
      href={address}
      data-player={video.playerUrl}
      data-host={video.host}
      data-title={title}
    >
      <Play />
      <b>
        Play the video<span className="visually-hidden">: {title}</span>
      </b>
      <small>
        Loads from {video.host === "file" ? new URL(address).hostname : video.host} when you press
        play
      </small>
    </a>
  );
}

export function MasterclassPage({ content }: { content: Documents["video-masterclass"] }) {
  return (
    <>
      <Hero page="video-masterclass" hero={content.hero} layout="picture-first">
        <div className="actions">
          <ButtonLink href="#lesson-1" tone="ink">
            Start lesson one
          </ButtonLink>
          <ResourceOffer resource="video-masterclass" />
        </div>
      </Hero>
      <section className="flush">
        <div className="wrap split aside">
          <nav className="contents" aria-label="Lessons">
            <ol className="numbered">
              {content.lessons.map(({ name }, index) => (
                <li key={index}>
                  <a href={`#lesson-${index + 1}`}>{name}</a>
                </li>
              ))}
            </ol>
          </nav>
          <div className="lessons">
            {content.lessons.map(({ name, videoUrl, body, exercise }, index) => (
              <article key={index} id={`lesson-${index + 1}`}>
                <p className="label">
                  Lesson {index + 1} of {content.lessons.length}
                </p>
                <h2>{name}</h2>
                <VideoLink address={videoUrl} title={name} />
                <Prose body={body} />
                <div className="panel">
                  <h3 className="label">Do this today</h3>
                  <p className="serif">{exercise}</p>
                </div>
              </article>
            ))}
          </div>
        </div>
      </section>
      <Closing {...content.closing} />
    </>
  );
}
