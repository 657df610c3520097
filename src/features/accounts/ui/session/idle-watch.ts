import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { SECOND_MS } from "~/platform/time/durations";
import { IDLE_LIMIT_MS, IDLE_WARNING_MS } from "../../model";
import { signOut } from "./auth-requests";

/** In local storage, so that work in one tab keeps the others signed in. */
const LAST_ACTIVITY_KEY = "alongside.last-activity";
const REPORT_EVERY_MS = 30 * SECOND_MS;
const WARNING = { id: "idle-warning", duration: 10 * SECOND_MS };
/** For someone who was looking elsewhere during those ten seconds. */
const REMINDER = { id: "idle-reminder", duration: Infinity };
const INPUT_EVENTS = ["mousedown", "mousemove", "keydown", "scroll", "wheel", "touchstart"];

const idleMs = () => Date.now() - Number(localStorage.getItem(LAST_ACTIVITY_KEY));

/** The server's clock may be a report behind ours, so its refusal can come that much earlier. */
export const looksIdle = () => idleMs() >= IDLE_LIMIT_MS - 2 * REPORT_EVERY_MS;

/** Warns at 25 minutes without input and signs out at 30. Gives back the way to stop watching. */
export function watchForIdleness(): () => void {
  let reportedAt = 0;
  let hasUnreportedInput = false;
  let hasWarned = false;

  function report() {
    if (!hasUnreportedInput || Date.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = Date.now();
    hasUnreportedInput = false;
    api.accounts.recordActivity().catch(() => (hasUnreportedInput = true));
  }

  function recordInput() {
    localStorage.setItem(LAST_ACTIVITY_KEY, String(Date.now()));
    hasUnreportedInput = true;
    report();
  }

  function remind() {
    if (!hasWarned) return;
    toast.warning("You’ll be signed out soon. Tap or press any key to stay signed in.", REMINDER);
  }

  function check() {
    const idle = idleMs();
    if (idle >= IDLE_LIMIT_MS) {
      stop();
      void signOut("idle");
      return;
    }
    const isDue = idle >= IDLE_WARNING_MS;
    if (isDue && !hasWarned) {
      toast.warning("Your session will expire in 5 minutes due to inactivity", {
        ...WARNING,
        onAutoClose: remind,
      });
    }
    if (!isDue && hasWarned) for (const { id } of [WARNING, REMINDER]) toast.dismiss(id);
    hasWarned = isDue;
    report();
  }

  function onInput() {
    const idle = idleMs();
    // The nudge that wakes a sleeping laptop comes too late to save its session.
    if (idle >= IDLE_LIMIT_MS) check();
    else if (Math.abs(idle) >= SECOND_MS) recordInput();
  }

  const listening = new AbortController();
  const timer = setInterval(check, SECOND_MS);
  function stop() {
    listening.abort();
    clearInterval(timer);
  }

  for (const event of INPUT_EVENTS) {
    addEventListener(event, onInput, { capture: true, passive: true, signal: listening.signal });
  }
  // Opening the page counts as activity.
  recordInput();
  return stop;
}
