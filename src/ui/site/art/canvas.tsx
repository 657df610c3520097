import { type ReactNode, useId } from "react";

type CanvasProps = { width?: number; height?: number; label?: string; children: ReactNode };

/** A whole picture. Without a label it is decoration, and screen readers pass over it. */
export function Canvas({ width = 540, height = 500, label, children }: CanvasProps) {
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`0 0 ${width} ${height}`}
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      {children}
    </svg>
  );
}

/** The outline of an arch, from the top left corner of its box. */
export const arch = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y + height}V${y + width / 2}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y + height}z`;

export const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** A filled shape that crops whatever is drawn in it. */
export function Cutout({
  shape,
  fill,
  children,
}: {
  shape: string;
  fill: string;
  children: ReactNode;
}) {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <path d={shape} />
      </clipPath>
      <g clipPath={`url(#${id})`}>
        <path d={shape} fill={fill} />
        {children}
      </g>
    </>
  );
}
