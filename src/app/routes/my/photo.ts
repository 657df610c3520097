import { notFound, sendPicture } from "../../send-picture";

/** To a colleague, a photo that only the client may see does not exist. */
export async function sendOwnPicture(picture: Promise<Blob>, headers?: Record<string, string>) {
  const response = await sendPicture(picture, headers);
  return response.status === 403 ? notFound() : response;
}
