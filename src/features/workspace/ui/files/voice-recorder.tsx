import { Square } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { SECOND_MS } from "~/platform/time/durations";
import { fileLimits } from "../../files/model";
import { FileDialog } from "./file-dialog";
import { microphoneProblem, recordMemo } from "./record-memo";

export type RecorderProps = { onEnd: (result: { memo?: File | null; problem?: string }) => void };

const MOST_SECONDS = fileLimits.memoMinutes * 60;

const clock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Records from the moment it is shown. It covers the page, so a message cannot go without its memo. */
export function VoiceRecorder({ onEnd }: RecorderProps) {
  const [seconds, setSeconds] = useState<number | null>(null);
  const recording = useRef<AbortController>(null);
  const end = useEffectEvent(onEnd);

  useEffect(() => {
    const stop = (recording.current = new AbortController());
    let isShown = true;
    let ticking: ReturnType<typeof setInterval> | undefined;
    const onStart = () => {
      const startedAt = performance.now();
      setSeconds(0);
      ticking = setInterval(() => {
        const passed = Math.floor((performance.now() - startedAt) / SECOND_MS);
        setSeconds(Math.min(passed, MOST_SECONDS));
        if (passed >= MOST_SECONDS) stop.abort();
      }, SECOND_MS / 4);
    };
    recordMemo(stop.signal, onStart).then(
      (memo) => isShown && end({ memo }),
      (error: unknown) => isShown && end({ problem: microphoneProblem(error) }),
    );
    return () => {
      isShown = false;
      clearInterval(ticking);
      stop.abort();
    };
  }, []);

  const discard = () => onEnd({});
  const finish = () => (seconds === null ? discard() : recording.current?.abort());
  return (
    <FileDialog title="Voice memo" onEscape={finish}>
      <p className="memo-clock" role="timer" data-recording={seconds !== null}>
        {clock(seconds ?? 0)}
      </p>
      <p role="status">
        {seconds === null
          ? "Allow the microphone when your browser asks."
          : `Recording, for up to ${fileLimits.memoMinutes} minutes. You can listen before you send it.`}
      </p>
      <div className="file-dialog-actions">
        <button type="button" className="file-button" data-look="solid" onClick={finish}>
          <Square /> Stop
        </button>
        <button type="button" className="file-button" data-look="outline" onClick={discard}>
          Discard
        </button>
      </div>
    </FileDialog>
  );
}
