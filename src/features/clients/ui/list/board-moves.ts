import type { api, Output } from "~/platform/api/client";
import type { Stage } from "../../model";

export type Column = Output<typeof api.clients.board>[number];
export type Card = Column["cards"][number];

/** A gap on the board: directly under a card, or with null at the top of the column. */
export type Place = { stage: Stage; belowId: string | null };
export type Move = Place & { id: string };

/** The board as it will be once the server has made the move. */
export function withMove(columns: Column[], { id, stage, belowId }: Move): Column[] {
  const card = columns.flatMap((column) => column.cards).find((card) => card.id === id);
  if (!card) return columns;

  return columns.map((column) => {
    const cards = column.cards.filter((other) => other !== card);
    if (column.stage === stage) {
      cards.splice(cards.findIndex((other) => other.id === belowId) + 1, 0, { ...card, stage });
    }
    return { ...column, cards, total: column.total + cards.length - column.cards.length };
  });
}
