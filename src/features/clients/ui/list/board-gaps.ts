import type { CollisionDetection, DragEndEvent } from "@dnd-kit/core";
import { useEffect, useRef } from "react";
import type { Stage } from "../../model";
import type { Place } from "./board-moves";

const COLUMN_MARGIN_PX = 12;

type Point = { x: number; y: number };

export const gapId = ({ stage, belowId }: Place) => `${stage} ${belowId ?? ""}`;

function placeOf(id: string): Place {
  const [stage, belowId] = id.split(" ");
  return { stage: stage as Stage, belowId: belowId || null };
}

/** The nearest gap in the column under the pointer. Beside the board there is none. */
function gapAt({ x, y }: Point): string | undefined {
  const [nearest] = [...document.querySelectorAll<HTMLElement>("[data-gap]")]
    .map((gap) => ({ id: gap.dataset.gap, box: gap.getBoundingClientRect() }))
    .filter(({ box }) => x > box.left - COLUMN_MARGIN_PX && x < box.right + COLUMN_MARGIN_PX)
    .sort((a, b) => Math.abs(a.box.top - y) - Math.abs(b.box.top - y));
  return nearest?.id;
}

export const nearestGap: CollisionDetection = ({ pointerCoordinates }) => {
  const id = pointerCoordinates && gapAt(pointerCoordinates);
  return id ? [{ id }] : [];
};

/**
 * Finds the place where the card was dropped. The library only knows the gap that it last drew, which after
 * a quick drag can be a whole column behind the pointer.
 */
export function useDropPlace() {
  const released = useRef<Point>(null);
  useEffect(() => {
    function remember({ type, clientX, clientY }: PointerEvent) {
      released.current = type === "pointerup" ? { x: clientX, y: clientY } : null;
    }
    const listening = new AbortController();
    for (const type of ["pointerdown", "pointerup"] as const) {
      window.addEventListener(type, remember, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return ({ over }: DragEndEvent): Place | undefined => {
    const id = released.current ? gapAt(released.current) : over?.id;
    return id ? placeOf(String(id)) : undefined;
  };
}
