import type { ComponentProps } from "react";

/**
 * A link to a route that answers with `sendDownload`. It asks in a new tab, which the browser closes
 * as soon as the file arrives. A refusal or the sign-in page stays in that tab, so the user's page
 * is never replaced, and a second download does not cancel the first.
 */
export function DownloadLink({ children, ...props }: ComponentProps<"a"> & { href: string }) {
  return (
    <a target="_blank" {...props}>
      {children}
    </a>
  );
}
