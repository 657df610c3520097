import type { api, Output } from "~/platform/api/client";
import type { Tone } from "~/ui/tone";
import type { ImportStatus, Outcome } from "../../model";

export type Preview = Output<typeof api.imports.previewRecords>;

export const outcomeLooks: Record<Outcome, { planned: string; past: string; tone: Tone }> = {
  created: { planned: "New", past: "Created", tone: "success" },
  updated: { planned: "Update", past: "Updated", tone: "info" },
  skipped: { planned: "Skip", past: "Skipped", tone: "neutral" },
  refused: { planned: "Refused", past: "Refused", tone: "danger" },
};

export const statusLooks: Record<ImportStatus, { label: string; tone: Tone }> = {
  preparing: { label: "Reading", tone: "info" },
  running: { label: "Importing", tone: "info" },
  done: { label: "Imported", tone: "success" },
  stopped: { label: "Stopped", tone: "danger" },
  undoing: { label: "Undoing", tone: "warning" },
  undone: { label: "Undone", tone: "neutral" },
};

export const grouped = (count: number) => count.toLocaleString("en-US");
