import { ArrowRight } from "lucide-react";
import type { ComponentProps } from "react";
import { usePageChange } from "~/ui/hooks/use-page-change";
import { FormError } from "~/ui/site/fields";
import { TimePicker } from "./time-picker";
import { useTimeChoice } from "./use-time-choice";

type BookTimeProps = Pick<ComponentProps<typeof TimePicker>, "range" | "loadSlots"> & {
  /** The zone to start in, where the guest's is known. */
  timeZone?: string;
  book: (time: { start: string; timeZone: string }) => Promise<unknown>;
  onBooked?: () => void;
};

/** The free times and a button that books one, for a guest who has no form to fill in. */
export function BookTime({ range, loadSlots, timeZone, book, onBooked }: BookTimeProps) {
  const choice = useTimeChoice(timeZone);
  const { run, isBusy, problem } = usePageChange();

  async function bookAt(start: Date) {
    const refusal = await run(() =>
      book({ start: start.toISOString(), timeZone: choice.timeZone }),
    );
    if (refusal === "SLOT_TAKEN") choice.startOver();
    if (refusal === null) onBooked?.();
  }

  return (
    <>
      <h2>Choose a time</h2>
      <TimePicker range={range} choice={choice} loadSlots={loadSlots} />
      <FormError>{problem}</FormError>
      <button
        type="button"
        className="btn"
        disabled={!choice.start || isBusy}
        onClick={() => choice.start && void bookAt(choice.start)}
      >
        {choice.label ? `Book ${choice.label}` : "Book my call"}
        <ArrowRight />
      </button>
    </>
  );
}
