import { href, Link } from "react-router";
import { useClient } from "~/features/clients/ui/my/me";
import type { api, Output } from "~/platform/api/client";
import { formatDate } from "~/platform/time/format";
import { DownloadLink } from "~/ui/download-link";
import { Opening } from "~/ui/site/my/pieces";

type Papers = Output<typeof api.papers.my.list>;

const pathOf = (id: string) => href("/my/papers/:id", { id });

export function MyPapers({ papers }: { papers: Papers }) {
  const { timeZone } = useClient();
  const isWaiting = papers.some(({ state }) => state === "waiting");
  return (
    <>
      <Opening
        label="Papers"
        title={isWaiting ? "Please read and sign." : "You have nothing to sign."}
        lead={
          papers.length === 0 && "When we send you a paper, it appears here and you get an email."
        }
      />
      {papers.length > 0 && (
        <ul className="part rows" aria-label="Your papers">
          {papers.map(({ id, title, sentAt, signedAt }) => (
            <li key={id}>
              <div className="stack">
                <Link className="link" to={pathOf(id)}>
                  {title}
                </Link>
                <small>
                  {signedAt ? "Signed" : "Sent"} {formatDate(signedAt ?? sentAt, timeZone)}
                </small>
              </div>
              {signedAt ? (
                <DownloadLink
                  className="btn small outline"
                  href={href("/my/papers/:id/pdf", { id })}
                >
                  Download PDF<span className="visually-hidden">: {title}</span>
                </DownloadLink>
              ) : (
                <Link className="btn small" to={pathOf(id)}>
                  Read and sign<span className="visually-hidden">: {title}</span>
                </Link>
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
