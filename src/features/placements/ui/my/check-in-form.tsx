import { CircleAlert } from "lucide-react";
import { TextAreaField } from "~/ui/site/fields";
import { PageForm, usePageForm } from "~/ui/site/my/form";
import { COMMENT_MAX_LENGTH, scoreLabels, scores } from "../../check-ins/model";

type CheckInFormProps = {
  assistantName: string;
  /** The rating that the client tapped in the email. */
  score?: number;
  submit: (answer: { score: number; comment: string }) => Promise<void>;
};

export function CheckInForm({ assistantName, score, submit }: CheckInFormProps) {
  const form = usePageForm({
    values: { score: String(score ?? ""), comment: "" },
    draft: `my.check-in.${assistantName}`,
    submit: (values) => submit({ ...values, score: Number(values.score) }),
  });
  const problem = form.errorOf("score");

  return (
    <section className="card roomy check-in" aria-label="Check-in">
      <PageForm form={form} label="Send">
        <fieldset className="field wide">
          <legend>Your rating of {assistantName}</legend>
          <div className="scores">
            {scores.map((value) => (
              <label key={value}>
                <input
                  type="radio"
                  value={value}
                  defaultChecked={value === score}
                  aria-label={`${value}, ${scoreLabels[value]}`}
                  {...form.register("score")}
                />
                {value}
              </label>
            ))}
          </div>
          <small className="scale" aria-hidden="true">
            <span>{scoreLabels[1]}</span>
            <span>{scoreLabels[5]}</span>
          </small>
          {problem && (
            <span className="error" role="alert">
              <CircleAlert /> {problem}
            </span>
          )}
        </fieldset>
        <TextAreaField
          wide
          optional
          label="Anything to add?"
          rows={3}
          maxLength={COMMENT_MAX_LENGTH}
          error={form.errorOf("comment")}
          {...form.register("comment")}
        />
      </PageForm>
    </section>
  );
}
