import { Dot } from "~/ui/badge";
import { Button } from "~/ui/button";
import { DropGap } from "~/ui/drop-gaps";
import { BOARD_MAX_CARDS, stageLabels } from "../../model";
import { stageTone } from "../stage/badges";
import { BoardCard } from "./board-card";
import { gapId } from "./board-gaps";
import type { Card, Column, Place } from "./board-moves";

const Gap = (place: Place) => <DropGap id={gapId(place)} className="py-0.75" />;

type BoardColumnProps = {
  column: Column;
  onMove: (card: Card, place: Place) => void;
  onShowMore: () => void;
};

export function BoardColumn({ column, onMove, onShowMore }: BoardColumnProps) {
  const { stage, cards, total, totalIsCapped } = column;
  return (
    <section aria-label={stageLabels[stage]} className="rounded-lg bg-sunken px-1.5 md:min-h-96">
      <header className="flex h-11 items-center gap-1.5 px-1.5 pt-1.5">
        <Dot tone={stageTone(stage)} />
        <h2 className="text-sm leading-tight font-semibold">{stageLabels[stage]}</h2>
        <span className="ml-auto text-sm text-ink-soft">
          {total.toLocaleString("en-US")}
          {totalIsCapped && "+"}
        </span>
      </header>
      <Gap stage={stage} belowId={null} />
      <ol>
        {cards.map((card) => (
          <li key={card.id}>
            <BoardCard card={card} column={cards} onMove={onMove} />
            <Gap stage={stage} belowId={card.id} />
          </li>
        ))}
      </ol>
      {total === 0 && <p className="px-1.5 pb-3 text-sm text-ink-soft">No one here</p>}
      {total > cards.length &&
        (cards.length < BOARD_MAX_CARDS ? (
          <Button className="mb-2 w-full" onClick={onShowMore}>
            Show more
          </Button>
        ) : (
          <p className="px-1.5 pb-3 text-sm text-ink-soft">Search or filter to see the rest.</p>
        ))}
    </section>
  );
}
