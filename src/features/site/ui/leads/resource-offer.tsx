import { X } from "lucide-react";
import { useAgency } from "~/features/settings/ui/agency/use-agency";
import { CheckboxField } from "~/ui/site/fields";
import { pages, RESOURCE_REQUEST_PATH, type ResourceKey } from "../../pages";
import { consentWording, resourceNames } from "../../leads/model";
import { OtherProblem, type Refusal, SenderFields } from "./sender-fields";

export type Wanted = {
  resource: ResourceKey;
  /** For a blueprint, the query that holds the visitor's answers. */
  answers?: string;
};

export function requestPath({ resource, answers }: Wanted): string {
  return `${RESOURCE_REQUEST_PATH}?${new URLSearchParams({ resource, ...(answers && { answers }) })}`;
}

export function ResourceForm({ refusal, ...wanted }: Wanted & { refusal?: Refusal }) {
  return (
    <form method="post" action={requestPath(wanted)}>
      <OtherProblem refusal={refusal} />
      <div className="fields">
        <SenderFields refusal={refusal} />
        <CheckboxField
          name="wantsMarketing"
          defaultChecked={Boolean(refusal?.typed.wantsMarketing)}
        >
          {consentWording(useAgency().name)}
        </CheckboxField>
      </div>
      <button className="btn">Send it to me</button>
      <small>
        You get it whether or not you tick the box. <a href={pages.privacy.path}>Privacy</a>
      </small>
    </form>
  );
}

/** A link that opens the form in a dialog, or on a page of its own where scripts are off. */
export function ResourceOffer(wanted: Wanted) {
  const id = `request-${wanted.resource}`;
  const name = resourceNames[wanted.resource];
  return (
    <>
      <a className="link" href={requestPath(wanted)} data-dialog={id} rel="nofollow">
        Email me {name}
      </a>
      <dialog id={id} className="card form-card" aria-labelledby={`${id}-title`} closedby="any">
        <form method="dialog">
          <button className="close" aria-label="Close">
            <X />
          </button>
        </form>
        <h2 className="minor" id={`${id}-title`}>
          Where shall we send {name}?
        </h2>
        <ResourceForm {...wanted} />
      </dialog>
    </>
  );
}
