// What the server itself needs from the owner.
import { href } from "react-router";
import { getNightlyProblem, getStorageStatus } from "~/features/backups/index.server";
import {
  AMPLE_ROOM_BYTES,
  formatSpace,
  ROOM_FOR_UPLOADS_BYTES,
  ROOM_FOR_WRITES_BYTES,
} from "~/platform/disk/space.server";
import type { Source, Sources } from "./rows.server";

const openBackups = { label: "Open backups", to: href("/admin/settings/backups") };

// From the worst. Each has its own key, so that snoozing a warning does not hide a worse one.
const shortages = [
  { key: "full", below: ROOM_FOR_WRITES_BYTES, effect: "Nothing can be saved, not even a booking" },
  {
    key: "no-uploads",
    below: ROOM_FOR_UPLOADS_BYTES,
    effect: `Uploads are refused, and below ${formatSpace(ROOM_FOR_WRITES_BYTES)} nothing can be saved`,
  },
  {
    key: "low",
    below: AMPLE_ROOM_BYTES,
    effect: `Uploads stop below ${formatSpace(ROOM_FOR_UPLOADS_BYTES)}`,
  },
];

const lowDiskSpace: Source = (ctx) => {
  const free = ctx.freeBytes();
  const shortage = shortages.find(({ below }) => free < below);
  if (!shortage) return Promise.resolve([]);
  const effect = ctx.config.databaseUrl ? "Nightly backups need the room" : shortage.effect;
  return Promise.resolve([
    {
      key: `disk:${shortage.key}`,
      title: "Ask your host for a larger disk",
      detail: effect,
      // It stands above all other work that has no promise.
      dueAt: new Date(0),
      status: `${formatSpace(free)} free`,
      isLate: free < ROOM_FOR_UPLOADS_BYTES,
      isBlocking: free < ROOM_FOR_UPLOADS_BYTES,
      action: openBackups,
    },
  ]);
};

const failingBackups: Source = async (ctx) => {
  const troubles = [
    {
      key: "backup:nightly",
      title: "Check your nightly backup",
      detail: await getNightlyProblem(ctx),
    },
    {
      key: "backup:storage",
      title: "Check your backup storage",
      detail: (await getStorageStatus(ctx))?.problem,
    },
  ];
  const urgency = { dueAt: new Date(0), status: "Not working", isLate: true };
  return troubles.flatMap(({ detail, ...row }) =>
    detail ? [{ ...row, ...urgency, detail, action: openBackups }] : [],
  );
};

export const serverSources: Sources = [
  ["administration", lowDiskSpace],
  ["administration", failingBackups],
];
