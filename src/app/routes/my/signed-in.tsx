import { LogOut } from "lucide-react";
import { useLayoutEffect } from "react";
import { NavLink, Outlet } from "react-router";
import { MY_SIGN_OUT_PATH, myPageParts, myPagePath } from "~/features/clients/my-page/model";
import { Frame } from "~/features/clients/ui/my/frame";
import { ClientContext } from "~/features/clients/ui/my/me";
import { dropDrafts, keepDraftsOf } from "~/ui/drafts";
import type { Route } from "./+types/signed-in";
import { orSignIn } from "./page";
import { useLivePage } from "./use-live-page";

const labels = {
  hours: "Hours",
  tasks: "Tasks",
  handbook: "Handbook",
  tools: "Tools",
  plan: "Plan",
  billing: "Billing",
  papers: "Papers",
};

export async function loader({ context: { api, livePosition }, request }: Route.LoaderArgs) {
  const client = await orSignIn(request, api.my.get());
  const hasPapers = (await api.papers.my.list()).length > 0;
  return { client, hasPapers, livePosition, logoUrl: (await api.site.getBrand()).logoUrl };
}

export default function SignedIn({ loaderData }: Route.ComponentProps) {
  const { client, hasPapers, logoUrl, livePosition } = loaderData;
  useLivePage(livePosition);
  useLayoutEffect(() => keepDraftsOf(client.id), [client.id]);
  const parts = myPageParts.filter((part) =>
    part === "papers" ? hasPapers : client.hasJoined || part === "billing",
  );

  const corner = (
    <form method="post" action={MY_SIGN_OUT_PATH} onSubmit={() => dropDrafts("")}>
      <button className="row sign-out">
        <LogOut /> Sign out
      </button>
    </form>
  );
  const tabs = (
    <nav className="wrap tabs" aria-label="Client portal">
      <ul>
        {[undefined, ...parts].map((part) => (
          <li key={myPagePath(part)}>
            <NavLink to={myPagePath(part)} end={!part}>
              {part ? labels[part] : "Overview"}
            </NavLink>
          </li>
        ))}
      </ul>
    </nav>
  );
  return (
    <ClientContext value={client}>
      <Frame {...{ logoUrl, corner, tabs }}>
        <Outlet />
      </Frame>
    </ClientContext>
  );
}
