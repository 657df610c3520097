import { arch, Canvas, Cutout, disc } from "./canvas";
import { Face, type Woman } from "./face";
import { palette } from "./palette";
import { Emblem } from "./spots";

const { paper, ink, apricot, clay, ochre, sage, sand, plum, pine } = palette;

export function SideBySide() {
  return (
    <Canvas height={600} label="A founder and her assistant, side by side, facing the same way">
      <circle cx="452" cy="150" r="76" fill={ochre} />
      <Cutout shape={arch(0, 0, 330, 600)} fill={clay}>
        <Face who="curls" x={-12} y={22} scale={0.92} />
      </Cutout>
      <path d="M270 600V295a135 135 0 0 1 270 0v305" fill="none" stroke={paper} strokeWidth="14" />
      <Cutout shape={arch(270, 160, 270, 440)} fill={sand}>
        <Face who="bun" x={266} y={196} scale={0.82} />
      </Cutout>
    </Canvas>
  );
}

export function ThreeWomen() {
  return (
    <Canvas width={520} height={620} label="Three women in profile, facing the same way">
      <Cutout shape={arch(0, 0, 520, 620)} fill={sage}>
        <circle cx="260" cy="230" r="156" fill={paper} />
        <Face who="curls" x={236} y={190} scale={0.88} />
        <Face who="waves" x={96} y={196} scale={0.88} />
        <Face who="bob" x={-50} y={202} scale={0.88} />
      </Cutout>
    </Canvas>
  );
}

const colonnade = [
  ["bob", sand],
  ["curls", clay],
  ["bun", sage],
  ["waves", ochre],
] as const;

export function Colonnade() {
  return (
    <Canvas width={1240} height={420} label="Four women in a row of arches, facing the same way">
      {colonnade.map(([who, fill], index) => (
        <Cutout key={who} shape={arch(index * 314, 0, 298, 420)} fill={fill}>
          <Face who={who} x={index * 314 + 4} y={40} scale={0.84} />
        </Cutout>
      ))}
    </Canvas>
  );
}

export function KeepingTime() {
  return (
    <Canvas>
      <circle cx="400" cy="130" r="84" fill={ochre} />
      <Cutout shape={arch(20, 0, 330, 500)} fill={sage}>
        <Face who="bun" x={14} y={34} scale={0.96} />
      </Cutout>
      <Emblem name="calendar" x={290} y={327} scale={2.4} />
    </Canvas>
  );
}

export function InOrder() {
  return (
    <Canvas>
      <Cutout shape={disc(235, 235, 235)} fill={apricot}>
        <Face who="waves" x={50} y={20} scale={0.98} />
      </Cutout>
      <Emblem name="sliders" x={282} y={334} scale={2.3} />
    </Canvas>
  );
}

export function InConversation() {
  return (
    <Canvas>
      <Cutout shape="M0 500V280A200 200 0 0 1 200 80h10a210 210 0 0 1 0 420z" fill={sage}>
        <Face who="bob" x={40} y={100} scale={0.92} />
      </Cutout>
      <path d="M540 170V85a85 85 0 0 0-85-85h-60a85 85 0 0 0 0 170z" fill={ink} />
      {[380, 425, 470].map((cx) => (
        <circle key={cx} cx={cx} cy="85" r="12" fill={apricot} />
      ))}
    </Canvas>
  );
}

export function Rising() {
  return (
    <Canvas>
      <circle cx="110" cy="130" r="60" fill={ochre} />
      <path d={arch(0, 380, 78, 120)} fill={sand} />
      <path d={arch(88, 300, 78, 200)} fill={sage} />
      <path d={arch(176, 200, 78, 300)} fill={clay} />
      <Cutout shape={arch(264, 0, 276, 500)} fill={pine}>
        <Face who="curls" x={250} y={70} scale={0.88} />
      </Cutout>
    </Canvas>
  );
}

export function Drafting() {
  return (
    <Canvas>
      <rect
        x="10"
        y="30"
        width="340"
        height="440"
        rx="10"
        fill={sand}
        transform="rotate(-5 180 250)"
      />
      <Cutout shape="M60 0h340v400H60z" fill={ochre}>
        <Face who="waves" x={66} y={10} scale={0.92} />
      </Cutout>
      <path d="M60 400h340v100H60z" fill={plum} />
      <path d="M96 436h220M96 466h140" stroke={paper} strokeWidth="10" strokeLinecap="round" />
      <path d="M424 230h84v86l28 56-70 128-70-128 28-56z" fill={clay} />
      <path d="M466 372v128" stroke={paper} strokeWidth="6" />
      <circle cx="466" cy="368" r="14" fill={paper} />
    </Canvas>
  );
}

export function Reading() {
  return (
    <Canvas>
      <Cutout shape={arch(50, 0, 440, 480)} fill={apricot}>
        <circle cx="400" cy="170" r="54" fill={paper} />
        <Face who="curls" x={70} y={40} scale={0.9} />
      </Cutout>
      <path d="M350 390q-70-50-150-40v120q80-10 150 30z" fill={pine} />
      <path d="M350 390q70-50 170-40v120q-100-10-170 30z" fill={ink} />
    </Canvas>
  );
}

/** Head and shoulders, to fill a box of any shape. */
export function Portrait({
  who,
  backdrop,
  isRound,
}: {
  who: Woman;
  backdrop: keyof typeof palette;
  isRound?: boolean;
}) {
  return (
    <svg
      className={isRound ? "cameo" : "portrait"}
      viewBox={isRound ? "-10 0 380 380" : "-150 -5 660 430"}
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
    >
      <rect x="-150" y="-5" width="660" height="430" fill={palette[backdrop]} />
      <Face who={who} />
    </svg>
  );
}
