import { placed, type Placement } from "./face";
import { palette } from "./palette";

const { paper, ink, apricot, clay, ochre, sage, sand } = palette;

const spots = {
  calendar: (
    <>
      <rect y="6" width="76" height="66" rx="4" fill={sand} />
      <path d="M0 22V10a4 4 0 0 1 4-4h68a4 4 0 0 1 4 4v12z" fill={ink} />
      <circle cx="14" cy="38" r="4" fill={ink} />
      <circle cx="14" cy="56" r="4" fill={ink} />
      <circle cx="30" cy="38" r="4" fill={ink} />
      <circle cx="30" cy="56" r="4" fill={ink} />
      <circle cx="46" cy="38" r="4" fill={ink} />
      <circle cx="46" cy="56" r="4" fill={ink} />
      <circle cx="80" cy="48" r="24" fill={clay} />
      <path d="M80 33v16l10 6" fill="none" stroke={paper} strokeWidth="3" strokeLinecap="round" />
    </>
  ),
  envelope: (
    <>
      <rect x="14" y="2" width="84" height="50" rx="4" fill={sand} />
      <rect y="16" width="86" height="56" rx="4" fill={apricot} />
      <path d="M1 16h84L43 52z" fill={ink} />
      <circle cx="43" cy="50" r="9" fill={clay} />
    </>
  ),
  pen: (
    <>
      <rect width="62" height="72" rx="4" fill={sage} />
      <circle cx="42" cy="20" r="10" fill={paper} />
      <path d="M0 72V60l22-26 32 38z" fill={ink} />
      <path d="M74 0h26v24l8 16-21 32-21-32 8-16z" fill={clay} />
      <circle cx="87" cy="38" r="4" fill={paper} />
      <rect x="86" y="38" width="2" height="34" fill={paper} />
    </>
  ),
  bubbles: (
    <>
      <path d="M0 54V27a27 27 0 0 1 27-27h14a27 27 0 0 1 0 54z" fill={ink} />
      <path d="M112 72V49a23 23 0 0 0-23-23H73a23 23 0 0 0 0 46z" fill={apricot} />
      <circle cx="68" cy="49" r="3.5" fill={ink} />
      <circle cx="81" cy="49" r="3.5" fill={ink} />
      <circle cx="94" cy="49" r="3.5" fill={ink} />
    </>
  ),
  bars: (
    <>
      <path d="M0 72V58a12 12 0 0 1 24 0v14z" fill={sand} />
      <path d="M28 72V42a12 12 0 0 1 24 0v30z" fill={ochre} />
      <path d="M56 72V28a12 12 0 0 1 24 0v44z" fill={clay} />
      <path d="M84 72V12a12 12 0 0 1 24 0v60z" fill={ink} />
    </>
  ),
  sliders: (
    <>
      <rect width="52" height="20" rx="10" fill={ink} />
      <rect x="26" y="26" width="60" height="20" rx="10" fill={sage} />
      <rect x="58" y="52" width="54" height="20" rx="10" fill={clay} />
      <circle cx="42" cy="10" r="4" fill={paper} />
      <circle cx="76" cy="36" r="4" fill={ink} />
      <circle cx="102" cy="62" r="4" fill={paper} />
    </>
  ),
  flag: (
    <>
      <circle cx="92" cy="24" r="18" fill={ochre} />
      <path d="M52 72l30-38 30 38z" fill={sage} />
      <path d="M0 72l42-46 42 46z" fill={ink} />
      <path d="M41 0h24l-7 8 7 8H43v12h-2z" fill={clay} />
    </>
  ),
};

export type SpotName = keyof typeof spots;

/** A small emblem, 112 by 72, for use inside a scene. */
export function Emblem({ name, ...placement }: Placement & { name: SpotName }) {
  return <g transform={placed(placement)}>{spots[name]}</g>;
}

/** The emblem on its own, above a heading. */
export function Spot({ name }: { name: SpotName }) {
  return (
    <svg className="spot" viewBox="0 0 112 72" aria-hidden="true">
      {spots[name]}
    </svg>
  );
}
