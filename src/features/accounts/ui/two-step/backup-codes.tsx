import { Download } from "lucide-react";
import { Button, buttonClass } from "~/ui/button";
import { CopyButton } from "~/ui/copy-field";
import { Notice } from "~/ui/notice";

export function BackupCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  const text = `${codes.join("\n")}\n`;
  return (
    <div className="grid gap-4">
      <Notice tone="warning">
        Save these backup codes now: they are not shown again. If you lose your phone, you can use
        each code once to sign in.
      </Notice>
      <ul
        aria-label="Backup codes"
        className="grid grid-cols-2 gap-2 rounded-md border bg-paper p-4 text-center font-[ui-monospace,monospace] text-md"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2 *:grow md:*:h-control">
        <CopyButton value={text} />
        <a
          href={`data:text/plain,${encodeURIComponent(text)}`}
          download="backup-codes.txt"
          className={buttonClass()}
        >
          <Download /> Download
        </a>
        <Button variant="primary" onClick={onDone}>
          I have saved them
        </Button>
      </div>
    </div>
  );
}
