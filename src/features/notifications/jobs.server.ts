import { href } from "react-router";
import { currentMailServer } from "~/features/settings/index.server";
import { isPausedAfterRestore } from "~/platform/jobs/pause.server";
import type { Job } from "~/platform/jobs/queue.server";
import { deliverMail } from "~/platform/mail/deliver.server";
import { DELIVER_MAIL_JOB } from "~/platform/mail/outbox.server";
import { mailNotifications } from "./mail-notifications.server";
import { notifyAdmins } from "./notify.server";

export const deliverMailJob: Job = {
  name: DELIVER_MAIL_JOB,
  schedule: "* * * * *",
  async run(ctx) {
    if (!(await isPausedAfterRestore(ctx))) await mailNotifications(ctx);
    await deliverMail(ctx, await currentMailServer(ctx), (ctx, mail, reason) =>
      notifyAdmins(ctx, "administration", {
        type: "mail_failed",
        title: `An email to ${mail.toAddress} was not sent`,
        message: reason,
        link: `${href("/admin/settings/mail")}?mail=${mail.id}`,
        clientId: mail.clientId,
      }),
    );
  },
};
