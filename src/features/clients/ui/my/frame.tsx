import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import { useAgency } from "~/features/settings/use-agency";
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
            <a href={contactEmail ? `mailto:${contactEmail}` : "/contact"}>
              {contactEmail ?? "Send us a message"}
            </a>
          </p>
          <a href="/help">Help</a>
          <a href="/privacy">Privacy</a>
          <a href="/terms">Terms</a>
        </div>
      </footer>
    </>
  );
}
