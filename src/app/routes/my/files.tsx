import { useClient } from "~/features/clients/ui/my/me";
import { FileList } from "~/features/workspace/ui/files/file-list";
import { privateMeta } from "./page";

export const meta = privateMeta("Your files");

export default function FilesRoute() {
  return (
    <div className="thread-page">
      <header>
        <h1>
          Your <em>files.</em>
        </h1>
        <p>The photos, files and voice memos from your tasks and your conversation.</p>
      </header>
      <FileList side="my" clientId={useClient().id} />
    </div>
  );
}
