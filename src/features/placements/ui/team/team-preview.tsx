import type { UseQueryResult } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import {
  type api,
  errorMessage,
  fieldProblems,
  isRefusal,
  type Output,
} from "~/platform/api/client";
import { Consequences } from "~/ui/consequences";
import { Checkbox } from "~/ui/field";
import { Notice } from "~/ui/notice";
import { Loaded } from "~/ui/states";

type Preview = Output<typeof api.placements.previewEnd>;

type TeamPreviewProps = {
  query: UseQueryResult<Preview>;
  /** The box that allows overbooking. It shows only when someone would be overbooked. */
  override?: ComponentProps<typeof Checkbox>;
};

/** How a change would alter who works for the client. It shows nothing until the form can be previewed. */
export function TeamPreview({ query, override }: TeamPreviewProps) {
  if (isRefusal(query.error)) {
    // A problem with one field is shown beside that field when the form is sent.
    const isOfField = Object.keys(fieldProblems(query.error)).length > 0;
    return isOfField ? null : <Notice tone="danger">{errorMessage(query.error)}</Notice>;
  }
  if (query.isPending && !query.isFetching) return null;
  return (
    <Loaded query={query} what="the preview">
      {({ changes, warnings, overbookings, isClientEmailed }) => (
        <>
          <Consequences
            label="Preview of this change"
            changes={changes}
            warnings={warnings}
            note={`Each assistant named here is notified. The client is ${isClientEmailed ? "" : "not "}emailed.`}
          />
          {overbookings.length > 0 && (
            <Notice tone="warning">
              {overbookings.join(" ")}
              {override && <Checkbox {...override} />}
            </Notice>
          )}
        </>
      )}
    </Loaded>
  );
}
