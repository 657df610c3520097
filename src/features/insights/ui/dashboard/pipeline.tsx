import { href, Link } from "react-router";
import { type Stage, stageLabels } from "~/features/clients/model";
import { stageTone } from "~/features/clients/ui/stage/badges";
import { countOf } from "~/platform/text-rules";
import { Meter } from "~/ui/meter";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";

export function Pipeline({ stages }: { stages: { stage: Stage; clients: number }[] }) {
  const counts = stages.map(({ clients }) => clients);
  const total = counts.reduce((sum, count) => sum + count, 0);
  return (
    <Panel>
      <PanelHeader title="Pipeline by stage" note={countOf(total, "client")}>
        <Link to={href("/admin/crm")} className="link">
          Open CRM
        </Link>
      </PanelHeader>
      <PanelBody className="grid grid-cols-2 items-end gap-x-3 gap-y-4 md:grid-cols-4 xl:grid-cols-7">
        {stages.map(({ stage, clients }) => (
          <Link key={stage} to={`${href("/admin/crm")}?stage=${stage}`}>
            <small className="block text-ink-soft">{stageLabels[stage]}</small>
            <span className="figure mt-0.5 mb-2 block text-[1.375rem]">
              {clients.toLocaleString("en-US")}
            </span>
            <Meter value={clients} max={Math.max(...counts)} tone={stageTone(stage)} />
          </Link>
        ))}
      </PanelBody>
    </Panel>
  );
}
