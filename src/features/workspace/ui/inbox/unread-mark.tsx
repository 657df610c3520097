export function UnreadMark({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span className="inline-block rounded-full bg-accent px-1.5 align-[1px] text-[11px] leading-4.5 font-bold whitespace-nowrap text-on-accent">
      {count} new
    </span>
  );
}
