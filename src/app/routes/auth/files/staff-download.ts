import { type AppLoadContext, redirect } from "react-router";
import { signInPath } from "~/features/accounts/model";
import { asDownload } from "~/platform/download";
import { orNull } from "../../../or-null";

export async function staffDownload({ visit }: AppLoadContext, read: () => Promise<File>) {
  if (!visit.actor) return redirect(signInPath({ reason: visit.wasIdle ? "idle" : undefined }));
  const file = await orNull(read());
  return file ? asDownload(file) : new Response("We couldn’t find that file.", { status: 404 });
}
