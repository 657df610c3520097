import { Repeat } from "lucide-react";
import { useState } from "react";
import type { WorkKind } from "../../model";
import { Button } from "../controls/button";

const SHOWN_AT_FIRST = 3;

export type Starter = {
  title: string;
  details: string | null;
  kind: WorkKind | null;
  /** An RRULE. */
  repeat?: string | null;
};

type StarterChipsProps = { starters: readonly Starter[]; onChoose: (starter: Starter) => void };

export function StarterChips({ starters, onChoose }: StarterChipsProps) {
  const [showsAll, setShowsAll] = useState(false);
  if (starters.length === 0) return null;
  return (
    <div className="ws-starters" role="group" aria-label="Ideas to hand over">
      {starters.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((starter) => (
        <Button key={starter.title} onClick={() => onChoose(starter)}>
          {starter.repeat && <Repeat />}
          {starter.title}
        </Button>
      ))}
      {starters.length > SHOWN_AT_FIRST && (
        <Button look="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Fewer ideas" : "More ideas"}
        </Button>
      )}
    </div>
  );
}
