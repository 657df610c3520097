import type { ReactNode } from "react";
import { href, useNavigation } from "react-router";
import { useAgency } from "~/features/settings/ui/agency/use-agency";
import { Logo } from "~/ui/site/logo";

type FrameProps = {
  logoUrl: string | null;
  /** Stands at the far end of the top bar. */
  corner: ReactNode;
  tabs?: ReactNode;
  children: ReactNode;
};

export function Frame({ logoUrl, corner, tabs, children }: FrameProps) {
  const { name, contactEmail } = useAgency();
  return (
    <>
      <a className="skip btn" href="#main">
        Skip to main content
      </a>
      <header className="wrap top">
        <Logo name={name} logoUrl={logoUrl} />
        <div className="end">{corner}</div>
      </header>
      {tabs}
      <main id="main" tabIndex={-1} className="wrap" aria-busy={useNavigation().state !== "idle"}>
        {children}
      </main>
      <footer className="foot">
        <div className="wrap row">
          <p className="serif">
            Need a person?{" "}
            <a href={contactEmail ? `mailto:${contactEmail}` : href("/contact")}>
              {contactEmail ?? "Send us a message"}
            </a>
          </p>
          <a href={href("/help")}>Help</a>
          <a href={href("/privacy")}>Privacy</a>
          <a href={href("/terms")}>Terms</a>
        </div>
      </footer>
    </>
  );
}
