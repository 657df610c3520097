// What is dragged lands in the gap between two others that is nearest to the pointer.
import {
  type Announcements,
  type CollisionDetection,
  type DragEndEvent,
  MouseSensor,
  TouchSensor,
  useDroppable,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import clsx from "clsx";
import { useEffect, useRef } from "react";

const SIDE_MARGIN_PX = 12;

type Point = { x: number; y: number };

export function DropGap({ id, className }: { id: string; className: string }) {
  const { setNodeRef, isOver } = useDroppable({ id });
  return (
    <div ref={setNodeRef} data-gap={id} className={className}>
      <div className={clsx("h-0.5 rounded-full", isOver && "bg-accent")} />
    </div>
  );
}

/** The nearest gap in the column under the pointer. Beside the columns there is none. */
function gapAt({ x, y }: Point): string | undefined {
  const [nearest] = [...document.querySelectorAll<HTMLElement>("[data-gap]")]
    .map((gap) => ({ id: gap.dataset.gap, box: gap.getBoundingClientRect() }))
    .filter(({ box }) => x > box.left - SIDE_MARGIN_PX && x < box.right + SIDE_MARGIN_PX)
    .sort((a, b) => Math.abs(a.box.top - y) - Math.abs(b.box.top - y));
  return nearest?.id;
}

const nearestGap: CollisionDetection = ({ pointerCoordinates }) => {
  const id = pointerCoordinates && gapAt(pointerCoordinates);
  return id ? [{ id }] : [];
};

// The library would read out ids. Each list says for itself what has moved.
const silent = () => undefined;
const announcements: Announcements = {
  onDragStart: silent,
  onDragOver: silent,
  onDragEnd: silent,
  onDragCancel: silent,
};

/** `dragging` is for the `DndContext`. On a touch screen, a drag begins with a short hold. */
export function useDropGaps() {
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 6 } }),
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 8 } }),
  );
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

  return {
    dragging: { sensors, collisionDetection: nearestGap, accessibility: { announcements } },
    // The library only knows the gap that it last drew, which after a quick drag can be far behind the pointer.
    gapOf: ({ over }: DragEndEvent) =>
      released.current ? gapAt(released.current) : over?.id.toString(),
  };
}
