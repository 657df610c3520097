import { listOpenAccess } from "~/features/tool-access/index.server";
import { toolAccessPath } from "~/features/tool-access/model";
import { isToRevokeOn } from "~/features/tool-access/scopes.server";
import { countOf } from "~/platform/text-rules";
import { about, type Source, waitingSince } from "./rows.server";

export const accessToRevoke: Source = async (ctx, moment) => {
  const open = await listOpenAccess(ctx, isToRevokeOn(moment.today));
  return open.map(({ client, assistantId, assistantName, tools, lastDay, remindedAt }) => {
    const hasPassed = lastDay !== null && lastDay < moment.today;
    return {
      key: `revoke:${client.id}:${assistantId}`,
      ...about(
        client,
        (name) => `Have ${name} revoke ${assistantName}’s access`,
        `${countOf(tools.length, "tool")} left`,
      ),
      ...waitingSince(hasPassed ? moment.endOf(lastDay) : (remindedAt ?? moment.now), moment),
      action: { label: "Open checklist", to: toolAccessPath(client.id) },
    };
  });
};
