// The pieces of the client portal. Their styles are in kit.css.
import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info } from "lucide-react";
import { type ReactNode, useId } from "react";
import { initials } from "~/platform/text-rules";

type OpeningProps = {
  label: string;
  title: ReactNode;
  lead?: ReactNode;
  /** A picture or a card for the far side. A picture is left out on a phone. */
  aside?: ReactNode;
  /** The actions that the client can take. */
  children?: ReactNode;
};

/** The top of a page, with its one h1. */
export function Opening({ label, title, lead, aside, children }: OpeningProps) {
  return (
    <header className="opening">
      <div>
        <p className="label">{label}</p>
        <h1>{title}</h1>
        {lead && <p className="lead">{lead}</p>}
        {children}
      </div>
      {aside}
    </header>
  );
}

type PartProps = { title: string; note?: ReactNode; action?: ReactNode; children: ReactNode };

/** A titled part of a page. */
export function Part({ title, note, action, children }: PartProps) {
  const id = useId();
  return (
    <section className="part" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {action}
        {note && <p>{note}</p>}
      </header>
      {children}
    </section>
  );
}

/** One row of a `<dl className="terms">`. */
export function Term({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

const noteIcons = { plain: Info, ok: CircleCheck, warn: CircleAlert };

export function Note({ tone, children }: { tone?: keyof typeof noteIcons; children: ReactNode }) {
  const Icon = noteIcons[tone ?? "plain"];
  return (
    <div className={clsx("note", tone)} role="status">
      <Icon />
      <div>{children}</div>
    </div>
  );
}

/** A photo or initials. It is always beside the person's name, so a screen reader skips it. */
export function Likeness({ name, photoUrl }: { name: string; photoUrl?: string | null }) {
  return (
    <span className="likeness" aria-hidden="true">
      {photoUrl ? <img src={photoUrl} alt="" /> : initials(name)}
    </span>
  );
}
