import type { Route } from "./+types/certificate";
import { staffDownload } from "./staff-download";

export const loader = ({ params, context }: Route.LoaderArgs) =>
  staffDownload(context, () => context.api.training.getCertificate(params));
