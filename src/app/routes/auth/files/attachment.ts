import type { Route } from "./+types/attachment";
import { staffDownload } from "./staff-download";

export const loader = ({ params, context }: Route.LoaderArgs) =>
  staffDownload(context, () => context.api.training.getAttachment(params));
