export type Video = { host: "YouTube" | "Vimeo" | "Loom" | "file"; playerUrl: string };

function youTube(url: URL): string | undefined {
  const id =
    url.hostname === "youtu.be"
      ? url.pathname.split("/")[1]
      : (url.searchParams.get("v") ?? /^\/(?:embed|shorts|live)\/([^/]+)/.exec(url.pathname)?.[1]);
  if (!id || !/^[\w-]{11}$/.test(id)) return undefined;
  const start = /^(\d+)s?$/.exec(url.searchParams.get("t") ?? "")?.[1];
  return `https://www.youtube-nocookie.com/embed/${id}?autoplay=1${start ? `&start=${start}` : ""}`;
}

function vimeo(url: URL): string | undefined {
  const [, id, pathKey] =
    /^(?:\/video|\/manage\/videos|\/channels\/[^/]+)?\/(\d+)(?:\/(\w+))?\/?$/.exec(url.pathname) ??
    [];
  // An unlisted video plays only with its key.
  const key = pathKey ?? url.searchParams.get("h");
  return (
    id &&
    `https://player.vimeo.com/video/${id}?autoplay=1&dnt=1${key ? `&h=${encodeURIComponent(key)}` : ""}`
  );
}

function loom(url: URL): string | undefined {
  const id = /^\/(?:share|embed)\/(?:[\w-]+-)?([\da-f]{32})\/?$/.exec(url.pathname)?.[1];
  return id && `https://www.loom.com/embed/${id}?autoplay=1`;
}

const hosts = [
  { host: "YouTube", name: /(^|\.)(youtube\.com|youtube-nocookie\.com|youtu\.be)$/, read: youTube },
  { host: "Vimeo", name: /(^|\.)vimeo\.com$/, read: vimeo },
  { host: "Loom", name: /(^|\.)loom\.com$/, read: loom },
] as const;

/** How to play the address, or null if it is not a video that we can play. */
export function videoAt(address: string): Video | null {
  if (!URL.canParse(address)) return null;
  const url = new URL(address);
  if (url.protocol === "https:" && /\.(mp4|m4v|webm)$/i.test(url.pathname)) {
    return { host: "file", playerUrl: url.href };
  }
  const known = hosts.find(({ name }) => name.test(url.hostname));
  const playerUrl = known?.read(url);
  return known && playerUrl ? { host: known.host, playerUrl } : null;
}
