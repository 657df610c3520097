import { FileText, Mic, X } from "lucide-react";
import { useCallback } from "react";
import { formatSize } from "~/platform/files/file-size";

/** Shows or plays a file from this device for as long as the element is on the page. */
function useLocalSource(file: File) {
  return useCallback(
    (element: HTMLImageElement | HTMLAudioElement | null) => {
      if (!element) return undefined;
      const address = URL.createObjectURL(file);
      element.src = address;
      return () => URL.revokeObjectURL(address);
    },
    [file],
  );
}

export function PickedFile({ file, onRemove }: { file: File; onRemove: () => void }) {
  const source = useLocalSource(file);
  const isSound = file.type.startsWith("audio/");
  // An SVG that is opened from such an address would run as a page of this site.
  const isPicture = /^image\/(jpeg|png|gif|webp|avif)$/.test(file.type);
  return (
    <li data-kind={isSound ? "audio" : undefined}>
      <span className="file-thumb">
        {isSound ? <Mic /> : <FileText />}
        {isPicture && <img ref={source} alt="" />}
      </span>
      <span className="file-name">
        <b>{file.name}</b> <small>{formatSize(file.size)}</small>
      </span>
      <button
        type="button"
        className="file-button"
        aria-label={`Remove ${file.name}`}
        onClick={onRemove}
      >
        <X />
      </button>
      {isSound && <audio ref={source} controls aria-label={`Listen to ${file.name}`} />}
    </li>
  );
}
