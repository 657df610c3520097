import { Award, Download } from "lucide-react";
import { buttonClass } from "~/ui/button";
import { DownloadLink } from "~/ui/download-link";
import { LocalDate } from "~/ui/local-time";
import { certificatePath } from "../../paths";

type Certificate = { id: string; name: string; certifiedAt: Date };

export function CertificateList({ certificates }: { certificates: Certificate[] }) {
  return (
    <ul aria-label="Certificates">
      {certificates.map(({ id, name, certifiedAt }) => (
        <li key={id} className="flex items-center gap-3 border-t px-4 py-3">
          <span className="grid size-7.5 flex-none place-items-center rounded-full bg-accent-tint text-accent">
            <Award />
          </span>
          <div className="min-w-0 flex-1 wrap-anywhere">
            <b className="block">{name}</b>
            <small>
              Certified on <LocalDate at={certifiedAt} />
            </small>
          </div>
          <DownloadLink
            href={certificatePath(id)}
            aria-label={`Download PDF: ${name}`}
            className={buttonClass()}
          >
            <Download /> PDF
          </DownloadLink>
        </li>
      ))}
    </ul>
  );
}
