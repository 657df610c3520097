import { useQuery } from "@tanstack/react-query";
import { href } from "react-router";
import { RunPage } from "~/features/pay/ui/runs/run-page";
import { orpc } from "~/platform/api/queries";
import { LoadedRecord } from "~/ui/record-states";
import type { Route } from "./+types/pay-run";

export default function PayRunRoute({ params: { runId } }: Route.ComponentProps) {
  const query = useQuery(orpc.pay.getRun.queryOptions({ input: { id: runId } }));
  return (
    <LoadedRecord
      query={query}
      kind="pay run"
      back={{ to: href("/admin/pay"), label: "Back to Pay runs" }}
    >
      {(run) => <RunPage run={run} />}
    </LoadedRecord>
  );
}
