import { inlineForms, type SideName } from "~/features/workspace/files/model";
import { type LoaderArgs, sendDownload } from "./download";
import { sendInline } from "./send-inline";
import { notFound } from "./send-picture";

type Args = LoaderArgs & { params: { id: string; form?: string } };

/** A file from a workspace: as a download, or in the form that a page shows or plays. */
export function sendWorkFile(args: Args, side: SideName) {
  const { id, form: asked } = args.params;
  const { files } = args.context.api[side];
  if (!asked)
    return sendDownload(args, side === "my" ? "client" : "staff", () => files.get({ id }));
  const form = inlineForms.find((one) => one === asked);
  return form ? sendInline(args.request, files.get({ id, form })) : notFound();
}
