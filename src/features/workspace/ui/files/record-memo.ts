/** Every phone plays AAC, so it comes first. A browser with neither records in its own format. */
const formats = ["audio/mp4;codecs=mp4a.40.2", "audio/webm;codecs=opus"];
const BITS_PER_SECOND = 64_000;

export function microphoneProblem(error: unknown): string {
  const reasons: Record<string, string> = {
    NotAllowedError:
      "The microphone is blocked. Allow it for this site in your browser’s settings, and try again.",
    NotFoundError: "We couldn’t find a microphone on this device.",
    NotReadableError: "We couldn’t open the microphone. Another app may be using it.",
  };
  return (
    (error instanceof Error ? reasons[error.name] : undefined) ??
    "This browser can’t record here. You can record in another app and add the file."
  );
}

function asMemo(parts: Blob[]): File {
  const [type = ""] = (parts[0]?.type ?? "").split(";");
  const ending = type.endsWith("mp4") ? "m4a" : type.endsWith("ogg") ? "ogg" : "webm";
  return new File(parts, `Voice memo.${ending}`, { type });
}

/**
 * Records until `stop` aborts, or until the device takes the microphone away, as it does for a call.
 * Gives null if it was stopped before it began.
 */
export async function recordMemo(stop: AbortSignal, onStart: () => void): Promise<File | null> {
  const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
  try {
    if (stop.aborted) return null;
    const recorder = new MediaRecorder(microphone, {
      mimeType: formats.find((format) => MediaRecorder.isTypeSupported(format)),
      audioBitsPerSecond: BITS_PER_SECOND,
    });
    const parts: Blob[] = [];
    recorder.addEventListener("dataavailable", ({ data }) => parts.push(data));
    stop.addEventListener("abort", () => recorder.stop());
    const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
    recorder.start();
    onStart();
    await stopped;
    return asMemo(parts);
  } finally {
    for (const track of microphone.getTracks()) track.stop();
  }
}
