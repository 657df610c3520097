import { LocalDateTime, viewerZoneName } from "~/ui/local-time";

type SignatureFactsProps = { signedName: string | null; signedAt: Date; sha256: string };

export function SignatureFacts({ signedName, signedAt, sha256 }: SignatureFactsProps) {
  return (
    <div className="wrap-anywhere">
      <p>
        Signed by <b>{signedName}</b> on <LocalDateTime at={signedAt} /> ({viewerZoneName(signedAt)}
        )
      </p>
      <small>SHA-256 of the text: {sha256}</small>
    </div>
  );
}
