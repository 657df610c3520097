import { Link } from "react-router";
import { countOf } from "~/platform/text-rules";
import { UnsentItem } from "./unsent-item";
import { isDue, placeOf } from "./unsent";
import { useQueue } from "./use-queue";

/** What is held up, uploading or refused, when the page on which it was written is no longer open. */
export function UnsentNotice() {
  const { items, isStalled, places } = useQueue();
  const elsewhere = items.filter(
    (item) =>
      !places.includes(placeOf(item)) && (isStalled || !isDue(item) || item.fileNames.length > 0),
  );
  if (elsewhere.length === 0) return null;
  return (
    <section className="ws ws-unsent-notice" aria-label="Written on this device" aria-live="polite">
      <details open={!elsewhere.every(isDue)}>
        <summary>
          {elsewhere.every(isDue)
            ? `${countOf(elsewhere.length, "message")} not sent yet`
            : "Something that you wrote needs a look"}
        </summary>
        <ul>
          {elsewhere.map((item) => (
            <li key={item.sendKey}>
              <UnsentItem item={item}>
                <b>
                  {item.kind === "task" ? (
                    "Your new task"
                  ) : (
                    <Link to={item.path} className="ws-link">
                      {item.isPrivate ? "Your private note" : "Your message"}
                    </Link>
                  )}
                </b>
              </UnsentItem>
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}
