import { CircleCheck } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { api, errorMessage, fieldProblems } from "~/platform/api/client";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { FormError, Honeypot, TextAreaField } from "~/ui/site/fields";
import { answerLimits } from "../../model";

type ReviewNotesFormProps = { token: string; socialLinks: string | null; tools: string | null };

export function ReviewNotesForm({ token, socialLinks, tools }: ReviewNotesFormProps) {
  const isHydrated = useHydrated();
  const [state, setState] = useState<"editing" | "saving" | "saved">("editing");
  const [error, setError] = useState<unknown>(null);
  const problems = fieldProblems(error);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.currentTarget));
    setState("saving");
    setError(null);
    try {
      await api.booking.assessments.saveReviewNotes({ ...typed, token });
      setState("saved");
    } catch (refusal) {
      setError(refusal);
      setState("editing");
    }
  }

  return (
    <form
      method="post"
      className="card review-notes"
      onSubmit={(event) => void submit(event)}
      onInput={() => setState("editing")}
    >
      <h2>Help us prepare</h2>
      <p>
        We look at your business before we meet, so the half hour goes to you and not to background.
      </p>
      <div className="fields">
        <TextAreaField
          label="Your social links"
          optional
          wide
          rows={3}
          name="socialLinks"
          placeholder="Instagram, LinkedIn, your newsletter…"
          maxLength={answerLimits.socialLinks}
          defaultValue={socialLinks ?? ""}
          error={problems.socialLinks}
        />
        <TextAreaField
          label="The tools you use"
          optional
          wide
          rows={3}
          name="tools"
          placeholder="Gmail, Notion, Shopify, QuickBooks…"
          hint="Names only, please: never a password."
          maxLength={answerLimits.tools}
          defaultValue={tools ?? ""}
          error={problems.tools}
        />
        <Honeypot />
      </div>
      <FormError>
        {error !== null &&
          !problems.socialLinks &&
          !problems.tools &&
          (problems.leaveBlank ?? errorMessage(error))}
      </FormError>
      <div className="actions">
        <button className="btn ink" disabled={!isHydrated} aria-disabled={state === "saving"}>
          {state === "saving" ? "Sending…" : "Send to my host"}
        </button>
        <span role="status" className="row saved">
          {state === "saved" && (
            <>
              <CircleCheck /> Thank you, we have it.
            </>
          )}
        </span>
      </div>
    </form>
  );
}
