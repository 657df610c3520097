import { eq } from "drizzle-orm";
import sharp from "sharp";
import { users } from "~/features/accounts/tables.server";
import { uploadFile } from "~/features/workspace/files/upload-file.server";
import { addProcedure, editProcedure } from "~/features/workspace/handbook/change-procedure.server";
import { stepFieldsOf } from "~/features/workspace/handbook/form-values";
import { saveGoals } from "~/features/workspace/handbook/goals.server";
import { stepOf } from "~/features/workspace/handbook/model";
import { editRepeat, listRepeats } from "~/features/workspace/repeats/change-repeat.server";
import type { StaffCtx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { actAs } from "./act-as.server";
import { clientOf } from "./assistants.server";
import { asOf } from "./time-travel.server";

const onDay = (ctx: StaffCtx, day: number) => asOf(ctx, addMs(ctx.clock.now(), day * DAY_MS));

const written = (title: string, intro: string, ...steps: string[]) => ({
  ...{ title, intro, steps: steps.map((text) => stepOf(text)) },
});

/** A week in a calendar. It has no lettering, which would depend on the machine's fonts. */
async function drawCalendar(): Promise<File> {
  const box = (x: number, y: number, width: number, height: number, fill: string) =>
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="6" fill="${fill}"/>`;
  const event = (day: number, top: number, height: number, fill: string) =>
    box(28 + day * 138, top, 124, height, fill) + box(38 + day * 138, top + 11, 62, 7, "#fffdf9");
  const days = [0, 1, 2, 3, 4].map(
    (day) =>
      box(24 + day * 138, 56, 132, 300, "#f2ebde") + box(28 + day * 138, 28, 48, 10, "#8f8087"),
  );
  const visit = (day: number, top: number) =>
    event(day, top, 30, "#e3b04f") +
    event(day, top + 33, 72, "#cf5a2c") +
    event(day, top + 108, 30, "#e3b04f");
  const events = [
    event(0, 120, 48, "#2f5f58"),
    visit(1, 130),
    event(2, 230, 48, "#2f5f58"),
    visit(3, 190),
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="732" height="380">
    ${box(0, 0, 732, 380, "#fffdf9")}${days.join("")}${events.join("")}${event(4, 60, 292, "#96798c")}</svg>`;
  const png = await sharp(Buffer.from(svg)).png().toBuffer();
  return new File([new Uint8Array(png)], "site-visit-week.png");
}

async function addHanasHandbook(owner: StaffCtx) {
  const { id: clientId } = await clientOf(owner, "Weiss & Field");
  const user = onlyRow(
    await owner.db.select().from(users).where(eq(users.email, "ines@example.com")),
  );
  const ines = onDay(await actAs(owner, user.id), -12);
  await saveGoals(ines, clientId, {
    text: "Keep Fridays free for design work, and answer every new inquiry within a day.\n\nHana prefers one message with three questions to three messages. No meetings before 10 AM.",
    basedOn: "",
  });

  await addProcedure(
    ines,
    clientId,
    written(
      "Clear the inbox",
      "Every weekday, before Hana starts at 9 AM.",
      "Star what only Hana can answer: prices, design opinions and anything from the press.",
      "Draft the rest in Hana’s voice, and sign off with “Warmly”.",
      "Send a new inquiry the questionnaire: https://example.com/weiss-and-field/new-project",
      "File supplier invoices under Bookkeeping, and archive newsletters unread.",
    ),
  );

  const screenshot = await uploadFile(ines, clientId, await drawCalendar());
  const title = "Confirm a site visit";
  const intro = "Clients forget, and a wasted visit costs Hana half a day.";
  const steps = [
    stepOf("Email the client two days ahead with the time, and ask who will be home."),
    stepOf("Block an hour of travel on each side, in yellow. Friday stays free.", [screenshot.id]),
    stepOf("Put the address, parking and gate instructions in the calendar event."),
  ];
  const { id } = await addProcedure(ines, clientId, { title, intro, steps });
  const added = stepOf(
    "If there is no reply by noon the day before, call. Then tell Hana either way.",
  );
  await editProcedure(onDay(ines, 8), id, {
    changes: { steps: stepFieldsOf([...steps, added]) },
    was: { steps: stepFieldsOf(steps) },
  });
  const repeats = await listRepeats(ines, clientId);
  for (const repeat of repeats.filter((one) => one.title.includes("site visits"))) {
    await editRepeat(onDay(ines, 12), repeat.id, { changes: { procedureId: id }, was: {} });
  }

  await addProcedure(
    onDay(ines, 5),
    clientId,
    written(
      "Order fabric samples",
      "",
      "Take the supplier and pattern numbers from the project’s board.",
      "Order two of each, sent to the studio. Ask Hana first if the total is over $75.",
      "Add the tracking link to the task, and follow up after five working days.",
    ),
  );
}

export async function addSampleHandbooks(ctx: StaffCtx): Promise<void> {
  await addHanasHandbook(ctx);

  const { id: clientId } = await clientOf(ctx, "Vega Bridal");
  const text = "Fill the spring fitting calendar without evening admin.";
  await saveGoals(onDay(ctx, -12), clientId, { text, basedOn: "" });
  await addProcedure(
    onDay(ctx, -12),
    clientId,
    written(
      "Confirm a fitting",
      "Never quote a price for alterations: Marisol does that in person.",
      "Text the bride two days ahead with the time and the address.",
      "Ask for the shoes that will be worn on the day.",
      "Offer a canceled time to the waiting list, nearest wedding first.",
    ),
  );
}
