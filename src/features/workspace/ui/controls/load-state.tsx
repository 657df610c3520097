import { errorMessage, isRefusal } from "~/platform/api/client";
import { Button } from "./button";

/** A record that was there a moment ago is refused once the reader's access has ended. */
export const isOutOfReach = (error: unknown) =>
  isRefusal(error) && [400, 403, 404].includes(error.status);

type LoadStateProps = {
  /** Such as "this task". */
  what: string;
  query: { error: Error | null; refetch: () => Promise<unknown> };
};

/** Stands in for what is loading, did not load, or is out of the reader's reach. */
export function LoadState({ what, query: { error, refetch } }: LoadStateProps) {
  if (!error) {
    return <div className="ws ws-loading" role="status" aria-label={`Loading ${what}`} />;
  }
  return (
    <div className="ws ws-note" role="alert">
      {isOutOfReach(error) ? (
        <p>We couldn’t find {what}. The link may be wrong, or you may no longer have access.</p>
      ) : (
        <>
          <p>
            We couldn’t load {what}. {errorMessage(error, "Check your connection.")}
          </p>
          <Button onClick={() => void refetch()}>Try again</Button>
        </>
      )}
    </div>
  );
}
