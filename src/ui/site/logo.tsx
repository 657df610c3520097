import { href } from "react-router";
import { LogoMark } from "../logo-mark";

type LogoProps = {
  name: string;
  /** The owner's own logo, which stands in for the mark and the name. */
  logoUrl?: string | null;
};

/** The agency's logo, as a link to the home page. */
export function Logo({ name, logoUrl }: LogoProps) {
  return (
    <a className="logo" href={href("/")}>
      {logoUrl ? (
        <img src={logoUrl} alt={name} />
      ) : (
        <>
          <LogoMark className="mark" />
          <span>{name}</span>
        </>
      )}
    </a>
  );
}
