import { Download } from "lucide-react";
import { href } from "react-router";
import { buttonClass } from "~/ui/button";
import { DownloadLink } from "~/ui/download-link";

type PdfLinkProps = { portal: "admin" | "va"; paper: { id: string; title: string } };

export function PdfLink({ portal, paper: { id, title } }: PdfLinkProps) {
  return (
    <DownloadLink href={href(`/${portal}/papers/:id/pdf`, { id })} className={buttonClass()}>
      <Download /> Download PDF<span className="sr-only">: {title}</span>
    </DownloadLink>
  );
}
