import { type RefObject, useEffect, useEffectEvent } from "react";

/** Hands over the files that are pasted into, or dropped on, the form around an element. */
export function usePastedFiles(
  inside: RefObject<HTMLElement | null>,
  onFiles: (files: File[]) => void,
): void {
  const take = useEffectEvent((event: Event, data: DataTransfer | null) => {
    if (!data?.files.length) return;
    event.preventDefault();
    onFiles([...data.files]);
  });

  useEffect(() => {
    const area = inside.current?.closest("form") ?? inside.current;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const onPaste = (event: ClipboardEvent) => {
      // Office programs put a picture of the copied text beside the text itself.
      const isText = ["text/plain", "text/html"].every((type) =>
        event.clipboardData?.types.includes(type),
      );
      if (!isText) take(event, event.clipboardData);
    };
    const onDragOver = (event: DragEvent) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    area?.addEventListener("paste", onPaste, options);
    area?.addEventListener("dragover", onDragOver, options);
    area?.addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    return () => listening.abort();
  }, [inside]);
}
