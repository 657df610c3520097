// What an upload is, going by its bytes alone. Whatever is not recognized is a plain download.
import { fileIncludes, openingOf } from "~/platform/files/pieces.server";
import { redraw } from "~/platform/files/redraw.server";

const PREVIEW_PIXELS = 1600;

type Signatures = Record<string, RegExp>;

/** Only these reach the decoder, which would also draw an SVG. */
const pictures: Signatures = {
  "image/jpeg": /^\xff\xd8\xff/,
  "image/png": /^\x89PNG/,
  "image/gif": /^GIF8[79]a/,
  "image/webp": /^RIFF.{4}WEBP/s,
  "image/avif": /^\0.{3}ftypavif/s,
};

const sounds: Signatures = {
  "audio/mp4": /^.{4}ftypM4A /s,
  // A WebM names the codec of each track near its start, and a video's begins with "V_".
  "audio/webm": /^.E\xdf\xa3(?!.*V_(VP|AV1|MPEG)).*A_(OPUS|VORBIS)/s,
  "audio/ogg": /^OggS.{24}(OpusHead|.vorbis)/s,
  "audio/wav": /^RIFF.{4}WAVE/s,
  "audio/mpeg": /^(ID3[^ -~]|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/,
};

const typeAmong = (signatures: Signatures, opening: string) =>
  Object.entries(signatures).find(([, signature]) => signature.test(opening))?.[0];

/** Browsers record sound in an MP4 that opens as a video's does, so only its tracks tell. */
async function isRecordedMp4(file: Blob, opening: string): Promise<boolean> {
  const hasTrack = (kind: string) => fileIncludes(file, `hdlr${"\0".repeat(8)}${kind}`);
  return opening.startsWith("ftyp", 4) && (await hasTrack("soun")) && !(await hasTrack("vide"));
}

/** Null for a picture that is damaged, or too large to open. */
function drawPreview(file: Blob): Promise<Blob | null> {
  const within = { fit: "inside", withoutEnlargement: true } as const;
  return redraw(file, (picture) =>
    picture.resize(PREVIEW_PIXELS, PREVIEW_PIXELS, within).webp({ quality: 75 }),
  ).catch(() => null);
}

export async function examineFile(file: Blob) {
  const opening = await openingOf(file);
  const picture = typeAmong(pictures, opening);
  const preview = picture && (await drawPreview(file));
  if (picture && preview) return { kind: "picture", mediaType: picture, preview } as const;

  const sound = (await isRecordedMp4(file, opening)) ? "audio/mp4" : typeAmong(sounds, opening);
  if (sound) return { kind: "audio", mediaType: sound, preview: null } as const;
  return { kind: "other", mediaType: "application/octet-stream", preview: null } as const;
}
