import type { Sharp } from "sharp";
import { oneAtATime } from "../one-at-a-time";

export const MOST_MEGAPIXELS = 64;

/** A picture is many times its file's size while it is open, so only one is. */
const inTurn = oneAtATime();

/** Draws an uploaded picture afresh and upright, which also drops the camera's metadata. */
export function redraw(file: Blob, draw: (picture: Sharp) => Sharp): Promise<Blob> {
  return inTurn(async () => {
    const { default: sharp } = await import("sharp");
    sharp.cache(false);
    const picture = sharp(await file.arrayBuffer(), {
      limitInputPixels: MOST_MEGAPIXELS * 1_000_000,
      autoOrient: true,
      failOn: "error",
    });
    return new Blob([new Uint8Array(await draw(picture).toBuffer())]);
  });
}
