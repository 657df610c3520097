import { useInfiniteQuery } from "@tanstack/react-query";
import { errorMessage } from "~/platform/api/client";
import { byCursor, orpc } from "~/platform/api/queries";
import { formatSize } from "~/platform/files/file-size";
import { fileLimits, type SideName } from "../../files/model";
import type { FileListPage } from "../../files/schemas";
import { FileRow } from "./file-row";
import "./files.css";

const NEARLY_FULL = 0.9;

function Use({ usedBytes, quotaBytes }: Pick<FileListPage, "usedBytes" | "quotaBytes">) {
  const isNearlyFull = usedBytes >= NEARLY_FULL * quotaBytes;
  return (
    <div className="file-use" data-full={isNearlyFull}>
      <p>
        <b>{formatSize(usedBytes)}</b> of {formatSize(quotaBytes)}
      </p>
      <progress aria-label="Room used" value={usedBytes} max={quotaBytes} />
      <small>
        {isNearlyFull && "Room is running out. Remove the files that are no longer needed. "}
        Each file can be up to {fileLimits.megabytes} MB. The largest are listed first.
      </small>
    </div>
  );
}

/** All of a client's files that this person may read, and how much room they take. */
export function FileList({ side, clientId }: { side: SideName; clientId: string }) {
  const query = useInfiniteQuery(
    orpc[side].files.list.infiniteOptions({
      input: (cursor: string | null) => ({ clientId, cursor }),
      ...byCursor,
    }),
  );
  const [first] = query.data?.pages ?? [];
  const files = query.data?.pages.flatMap((page) => page.items) ?? [];

  return (
    <div className="file-list">
      {query.isPending && (
        <div className="file-loading" role="status" aria-busy aria-label="Loading files" />
      )}
      {first && <Use {...first} />}
      {first && files.length === 0 && (
        <p className="file-notice">
          No files yet. Photos, files and voice memos that are sent with a task or a message appear
          here.
        </p>
      )}
      {first && files.length > 0 && (
        <ul aria-label="Files">
          {files.map((file) => (
            <FileRow key={file.id} {...{ side, file }} client={first.client} party={first.party} />
          ))}
        </ul>
      )}
      {query.isError && (
        <p className="file-notice" role="alert">
          {errorMessage(query.error, "We couldn’t load the files.")}
          <button
            type="button"
            className="file-button"
            data-look="outline"
            onClick={() => void query.refetch()}
          >
            Try again
          </button>
        </p>
      )}
      {query.hasNextPage && !query.isError && (
        <button
          type="button"
          className="file-button"
          data-look="outline"
          onClick={() => void query.fetchNextPage()}
        >
          {query.isFetchingNextPage ? "Loading…" : "Show more"}
        </button>
      )}
    </div>
  );
}
