import { CircleAlert, Clock, CloudOff, Paperclip } from "lucide-react";
import type { ReactNode } from "react";
import { statusLabel } from "../../model";
import { Button } from "../controls/button";
import { ConfirmButton } from "../controls/confirm-button";
import { UploadRefusal } from "../files/files-link";
import type { Unsent } from "./unsent";
import { useQueue } from "./use-queue";
import { useWriter } from "./writer";

type UnsentItemProps = {
  item: Unsent;
  /** Whose files a refusal for lack of room leads to. */
  clientId?: string | null;
  /** Puts it back in the box in which it was written. */
  onEdit?: (files: File[]) => void;
  /** Its heading. */
  children?: ReactNode;
};

function Progress({ item, clientId = null, isStalled }: UnsentItemProps & { isStalled: boolean }) {
  if (item.refusal) {
    return (
      <p className="ws-problem" role="alert">
        <CircleAlert />
        <span>
          Not sent. <UploadRefusal message={item.refusal} clientId={clientId} />
        </span>
      </p>
    );
  }
  const keeping = item.isInMemory
    ? "Keep this page open until it is sent."
    : "It is saved on this device.";
  return (
    <p className="ws-progress" role="status">
      {isStalled ? <CloudOff /> : <Clock />}
      {isStalled ? `Waiting for a connection. ${keeping}` : "Sending…"}
    </p>
  );
}

export function UnsentItem({ item, clientId, onEdit, children }: UnsentItemProps) {
  const { queue, isStalled } = useQueue();
  const { side } = useWriter();
  const discard = () => void queue.takeBack(item);

  if (item.missedMove) {
    const status = statusLabel(item.missedMove, side === "my" ? "client" : "assistant");
    return (
      <div className="ws-note" role="alert">
        {children}
        <p>
          Your message was sent, but it did not change the task. Someone else had already changed it
          to “{status}”.
        </p>
        <Button onClick={discard}>OK</Button>
      </div>
    );
  }
  const mayTakeBack = Boolean(item.refusal) || (isStalled && !item.mayHaveArrived);
  const edit = () => void queue.takeBack(item).then((files) => files && onEdit?.(files));
  return (
    <div className="ws-unsent">
      {children}
      {item.text && <p className="ws-text">{item.text}</p>}
      {item.fileNames.length > 0 && (
        <p className="ws-progress">
          <Paperclip /> {item.fileNames.join(", ")}
        </p>
      )}
      <Progress {...{ item, clientId, isStalled }} />
      {mayTakeBack && (
        <div className="ws-buttons">
          {item.refusal && <Button onClick={() => void queue.retry(item)}>Try again</Button>}
          {onEdit && <Button onClick={edit}>Edit</Button>}
          <ConfirmButton question="Discard this without sending it?" yes="Discard" onYes={discard}>
            Discard
          </ConfirmButton>
        </div>
      )}
    </div>
  );
}
