import { useQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import { toast } from "sonner";
import { useMe } from "~/features/accounts/ui/session/session";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { may } from "~/platform/permissions";
import { zoneName } from "~/platform/time/format";
import { Checkbox, Field, Select } from "~/ui/field";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { TimeZoneOptions } from "~/ui/time-zone-options";
import { mailPaces, paceWords, unreadMailFormValues } from "../../unread-mail/model";
import { HourOptions } from "./hour-options";

type Saved = Output<typeof api.workspace.unreadMail.get>;

function ChoiceForm({ saved, loadedAt }: { saved: Saved; loadedAt: Date }) {
  const isAssistant = may(useMe(), "ownWork");
  const form = useApiForm({
    values: unreadMailFormValues(saved),
    edit: (edit) => api.workspace.unreadMail.save(edit),
    onSaved: () => toast.success("Updated successfully"),
  });
  const [pace, hasQuietHours] = form.watch(["pace", "hasQuietHours"]);
  const hourField = (name: "dailyHour" | "quietFromHour" | "quietUntilHour", label: string) => (
    <Field label={label} error={form.errorOf(name)}>
      <Select {...form.register(name)}>
        <HourOptions />
      </Select>
    </Field>
  );
  const zone = isAssistant ? (
    <p className="text-ink-muted">
      Hours are in {zoneName(saved.timeZone, loadedAt)}, which you can change in{" "}
      <Link className="link" to={href("/va/profile")}>
        your profile
      </Link>
      .
    </p>
  ) : (
    <Field label="Time zone" error={form.errorOf("timeZone")}>
      <Select {...form.register("timeZone")}>
        <TimeZoneOptions current={saved.timeZone} />
      </Select>
    </Field>
  );

  return (
    <form noValidate onSubmit={form.onSubmit}>
      <div role="radiogroup" aria-label="How often">
        {mailPaces.map((one) => (
          <label
            key={one}
            className="flex cursor-pointer items-center gap-3 border-t px-4 py-2 hover:bg-paper"
          >
            <input
              type="radio"
              value={one}
              className="size-4 flex-none accent-ink"
              {...form.register("pace")}
            />
            <span>
              <b>{paceWords[one].label}</b> <small className="block">{paceWords[one].detail}</small>
            </span>
          </label>
        ))}
      </div>
      <div className="grid gap-3 border-t p-4">
        {pace === "daily" && hourField("dailyHour", "Send it at")}
        {pace !== "none" && (
          <>
            <Checkbox
              label="Hold these emails during my quiet hours"
              {...form.register("hasQuietHours")}
            />
            {hasQuietHours && (
              <div className="grid grid-cols-2 gap-3">
                {hourField("quietFromHour", "Quiet from")}
                {hourField("quietUntilHour", "Until")}
              </div>
            )}
            {zone}
          </>
        )}
        <FormFooter form={form} label="Save timing" />
      </div>
    </form>
  );
}

/** For the staff who take part in tasks and conversations. */
export function UnreadMailPanel() {
  const takesPart = may(useMe(), "ownWork", "clients");
  const query = useQuery(orpc.workspace.unreadMail.get.queryOptions({ enabled: takesPart }));
  if (!takesPart) return null;
  return (
    <Panel aria-label="Unread messages">
      <PanelHeader title="Unread messages" />
      <PanelBody className="text-ink-muted">
        Choose when you are emailed about tasks and conversations that you have not seen.
      </PanelBody>
      <Loaded query={query} what="your choice">
        {(saved) => <ChoiceForm saved={saved} loadedAt={new Date(query.dataUpdatedAt)} />}
      </Loaded>
    </Panel>
  );
}
