import { isRefusal } from "~/platform/api/client";

export const notFound = () => new Response("Not found", { status: 404 });

/** Answers with a picture that a page shows, or in plain words with why there is none. */
export async function sendPicture(picture: Promise<Blob>, headers: Record<string, string> = {}) {
  try {
    return new Response(await picture, { headers });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return new Response(error.message, { status: error.status });
  }
}
