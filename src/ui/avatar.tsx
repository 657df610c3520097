import clsx from "clsx";
import { initials } from "~/platform/text-rules";

const looks = {
  plain: "size-7.5 bg-neutral-tint text-xs font-semibold text-ink-soft",
  own: "size-7.5 bg-ink text-xs font-semibold text-on-ink",
  large: "size-13 bg-accent-tint font-display text-[20px] text-accent",
};

type AvatarProps = {
  name: string;
  photoUrl?: string | null;
  look?: keyof typeof looks;
  className?: string;
};

/** It always stands beside the name, so a screen reader skips it. */
export function Avatar({ name, photoUrl, look = "plain", className }: AvatarProps) {
  return (
    <span
      aria-hidden
      className={clsx(
        "grid flex-none place-items-center overflow-hidden rounded-full",
        looks[look],
        className,
      )}
    >
      {photoUrl ? <img src={photoUrl} alt="" className="size-full object-cover" /> : initials(name)}
    </span>
  );
}
