import { ArrowLeft } from "lucide-react";
import { href, Outlet } from "react-router";
import { Frame } from "~/features/clients/ui/my/frame";
import type { Route } from "./+types/signed-out";

export async function loader({ context }: Route.LoaderArgs) {
  return { logoUrl: (await context.api.site.getBrand()).logoUrl };
}

/** The frame of the pages that need no session. */
export default function SignedOutLayout({ loaderData }: Route.ComponentProps) {
  const corner = (
    <a className="row back" href={href("/")}>
      <ArrowLeft /> Back to home
    </a>
  );
  return (
    <Frame logoUrl={loaderData.logoUrl} corner={corner}>
      <Outlet />
    </Frame>
  );
}
