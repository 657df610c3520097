import { Play } from "lucide-react";
import { useState } from "react";
import { videoAt } from "~/platform/video";

const frame = "aspect-video w-full rounded-lg bg-night";

/** Loads nothing from the video's host until the viewer presses play. */
export function VideoPlayer({ address, title }: { address: string; title: string }) {
  const [startedAddress, setStartedAddress] = useState<string>();
  const video = videoAt(address);
  if (!video) return null;

  if (startedAddress !== address) {
    return (
      <button
        type="button"
        onClick={() => setStartedAddress(address)}
        className={`${frame} group grid place-content-center justify-items-center gap-1 text-on-night`}
      >
        <span className="mb-2 grid size-14 place-items-center rounded-full bg-accent text-on-accent transition group-hover:scale-105">
          <Play className="size-5 fill-current" />
        </span>
        <b className="text-md">Play video</b>
        <span className="text-sm">
          Loads from {video.host === "file" ? new URL(video.playerUrl).hostname : video.host}
        </span>
      </button>
    );
  }
  if (video.host === "file") {
    return (
      <video
        src={video.playerUrl}
        aria-label={title}
        controls
        autoPlay
        playsInline
        className={frame}
      />
    );
  }
  return (
    <iframe
      src={video.playerUrl}
      title={title}
      allow="autoplay; fullscreen; picture-in-picture"
      // YouTube refuses to play for a page that does not name its origin.
      referrerPolicy="strict-origin"
      className={frame}
    />
  );
}
