/** A web address that someone typed, already checked to be http(s) by `webAddressSchema`. */
export function ExternalLink({ href }: { href: string }) {
  return (
    <a href={href} target="_blank" rel="noreferrer" className="underline underline-offset-3">
      {href.replace(/^https?:\/\//, "")}
    </a>
  );
}

/** Encoded, so that no character of an address can add a subject, a body or a recipient. */
export function mailtoHref(address: string): string {
  return `mailto:${encodeURIComponent(address).replace("%40", "@")}`;
}
