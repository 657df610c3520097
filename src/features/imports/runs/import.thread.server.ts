// A file's rows never leave this thread at once. It asks for records and stores rows in batches.
import { answerWith } from "~/platform/threads/answer.server";
import { planClients, type Surroundings } from "../clients/plan-clients.server";
import { previewClients } from "../clients/preview-clients.server";
import type { Choices, RecordKind } from "../model";
import type { Books } from "../records/books.server";
import { planRecords, previewRecords } from "../records/plan-records.server";
import { type Queue, queuePlan } from "./queue-plan.server";

export type FileOrder = Choices & { bytes: ArrayBuffer } & (
    ({ kind: "clients" } & Surroundings) | ({ kind: RecordKind } & Books)
  );
type Order = FileOrder & ({ task: "preview" } | ({ task: "import" } & Queue));

export type Preview = Awaited<ReturnType<typeof previewRecords>>;

async function preview(order: FileOrder): Promise<Preview> {
  const bytes = Buffer.from(order.bytes);
  return order.kind === "clients"
    ? previewClients(bytes, order, order)
    : previewRecords(order.kind, bytes, order, order);
}

async function fillQueue(order: FileOrder & Queue) {
  const bytes = Buffer.from(order.bytes);
  const plan = await (order.kind === "clients"
    ? planClients(bytes, order, order)
    : planRecords(order.kind, bytes, order, order));
  return queuePlan(plan, order);
}

const work = (order: Order) => (order.task === "preview" ? preview(order) : fillQueue(order));
export type Work = typeof work;

answerWith(work);
