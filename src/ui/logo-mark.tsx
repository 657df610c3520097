export function LogoMark({ className }: { className?: string }) {
  return (
    <svg className={className} viewBox="0 0 30 26" aria-hidden="true">
      <path d="M0 26C0 13 5 3 16 0c0 13-5 23-16 26z" fill="currentColor" />
      <path d="M14 26c0-13 5-23 16-26 0 13-5 23-16 26z" fill="var(--art-clay)" />
    </svg>
  );
}
