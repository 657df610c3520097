export const MEGABYTE = 1024 * 1024;

/** Such as "12 kB", "3.4 MB" or "2 GB". */
export function formatSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  if (kilobytes < 1024) return `${kilobytes} kB`;
  const megabytes = Number((bytes / MEGABYTE).toFixed(bytes < 100 * MEGABYTE ? 1 : 0));
  return megabytes < 1024 ? `${megabytes} MB` : `${Number((megabytes / 1024).toFixed(2))} GB`;
}
