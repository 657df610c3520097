import { href } from "react-router";
import { isClientSide, type Party } from "../model";

export const handbookLimits = {
  goals: 25_000,
  procedures: 500,
  title: 200,
  intro: 5000,
  steps: 100,
  step: 5000,
  /** All the steps of one procedure together. */
  stepsText: 50_000,
  screenshotsPerStep: 10,
} as const;

/** Its id lets two people's edits be matched step by step, wherever the step has been moved. */
export type Step = { id: string; text: string; fileIds: string[] };

export type ProcedureContent = { title: string; intro: string; steps: Step[] };

/** It begins with a letter, since a form takes a number in a field's name for a place in a list. */
function newStepId(): string {
  const parts = [...crypto.getRandomValues(new Uint32Array(2))];
  return `s${parts.map((part) => part.toString(36)).join("")}`;
}

export const stepOf = (text: string, fileIds: string[] = []): Step => ({
  ...{ id: newStepId(), text, fileIds },
});

/** Deleting for good takes a procedure and its history from everyone. */
export const mayDelete = (party: Party) => party === "client" || party === "agency";

/** What the handbook's page shows in place of its contents. */
export type HandbookView =
  | { procedure: string; show?: "editor" | "history" }
  | { procedure: string; version: string }
  | { procedure: "new"; task?: string };

export function handbookPath(clientId: string, reader: Party, view?: HandbookView): string {
  const query = view ? `?${new URLSearchParams(view)}` : "";
  if (isClientSide(reader)) return href("/my/handbook") + query;
  return reader === "assistant"
    ? href("/va/clients/:clientId/handbook", { clientId }) + query
    : href("/admin/crm/:clientId/handbook", { clientId }) + query;
}
