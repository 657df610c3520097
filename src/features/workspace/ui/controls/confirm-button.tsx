import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "./button";

type ConfirmButtonProps = {
  question: string;
  yes: string;
  onYes: () => void;
  /** Its name for a screen reader, where the page has several. */
  label?: string;
  isBusy?: boolean;
  children: ReactNode;
};

/** Asks in place before it destroys something. */
export function ConfirmButton(props: ConfirmButtonProps) {
  const { question, yes, onYes, label, isBusy, children } = props;
  const [isAsking, setAsking] = useState(false);
  const focused = useRef<HTMLButtonElement>(null);
  function show(asks: boolean) {
    flushSync(() => setAsking(asks));
    focused.current?.focus();
  }

  if (!isAsking) {
    return (
      <Button
        ref={focused}
        look="quiet"
        aria-label={label}
        {...{ isBusy }}
        onClick={() => show(true)}
      >
        {children}
      </Button>
    );
  }
  return (
    <div className="ws-confirm" role="group" aria-label={question}>
      <p>{question}</p>
      <Button
        look="danger"
        onClick={({ detail }) => {
          // The second click of a double click may land here before the question has been read.
          if (detail > 1) return;
          show(false);
          onYes();
        }}
      >
        {yes}
      </Button>
      <Button ref={focused} onClick={() => show(false)}>
        Keep it
      </Button>
    </div>
  );
}
