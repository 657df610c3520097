import { useClient } from "~/features/clients/ui/my/me";
import { FileList } from "~/features/workspace/ui/files/file-list";
import { Opening } from "~/ui/site/my/pieces";
import { privateMeta } from "./page";

export const meta = privateMeta("Your files");

export default function FilesRoute() {
  return (
    <>
      <Opening label="Files" title="Photos, files and voice memos" />
      <div className="part">
        <FileList side="my" clientId={useClient().id} />
      </div>
    </>
  );
}
