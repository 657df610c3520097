import { Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { lazyModal } from "~/ui/site/my/lazy-modal";
import { Note, Part } from "~/ui/site/my/pieces";
import { workKindLabels } from "../../model";
import { taskPath } from "./paths";

const StarterModal = lazyModal(async () => (await import("./starter-modal")).StarterModal);

type Offer = Output<typeof api.my.starters.list>;
type Starter = Offer["items"][number];

const SHOWN_FIRST = 6;

/** On a phone, the cards push the receipt off the screen. */
function bringIntoView(element: HTMLElement | null) {
  requestAnimationFrame(() => element?.scrollIntoView({ block: "center" }));
}

function Cards({ items, onChoose }: { items: Starter[]; onChoose: (starter: Starter) => void }) {
  const isHydrated = useHydrated();
  return (
    <ul className="starters">
      {items.map((starter) => (
        <li key={starter.key}>
          <button type="button" disabled={!isHydrated} onClick={() => onChoose(starter)}>
            <span className="stack">
              <b>{starter.title}</b>{" "}
              <small>
                {starter.isFromBlueprint ? (
                  <em>From your blueprint</em>
                ) : (
                  workKindLabels[starter.kind]
                )}
                {starter.repeatWords && ` · ${starter.repeatWords}`}
              </small>
            </span>
            <Plus />
          </button>
        </li>
      ))}
    </ul>
  );
}

/** A new client sees the first few at once. Later they are all folded away. */
export function Starters({ isNew, items }: Offer) {
  const [chosen, setChosen] = useState<Starter | null>(null);
  const [added, setAdded] = useState<{ id: string; title: string } | null>(null);
  // The cards do not fold away under a client who is working through them.
  const [isProminent] = useState(isNew);
  const shown = items.slice(0, isProminent ? SHOWN_FIRST : 0);
  const rest = items.slice(shown.length);

  const folded = rest.length > 0 && (
    <details className="folded">
      <summary>{isProminent ? `${rest.length} more` : "Ideas for what else to hand over"}</summary>
      <Cards items={rest} onChoose={setChosen} />
    </details>
  );
  const receipt = added && (
    <div key={added.id} ref={bringIntoView}>
      <Note tone="ok">
        Added <Link to={taskPath(added.id)}>{added.title}</Link>
      </Note>
    </div>
  );
  return (
    <>
      {shown.length > 0 ? (
        <Part
          title="Good first tasks"
          note="Choose one, fill in the blanks, and it is on your assistant’s list."
        >
          <Cards items={shown} onChoose={setChosen} />
          {folded}
        </Part>
      ) : (
        folded
      )}
      {receipt}
      {chosen && (
        <StarterModal starter={chosen} onAdded={setAdded} onClose={() => setChosen(null)} />
      )}
    </>
  );
}
