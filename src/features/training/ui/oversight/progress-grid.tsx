import { useQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import type { api, Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { findPeople } from "~/platform/search-words";
import { countOf } from "~/platform/text-rules";
import { Avatar } from "~/ui/avatar";
import { buttonClass } from "~/ui/button";
import { Options, Select } from "~/ui/field";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { LocalDate } from "~/ui/local-time";
import { Panel } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { UrlSearch } from "~/ui/url-search";
import { assistantTrainingPath } from "../../paths";
import { StandingBadge } from "../course/standing";
import { CertificateButton, GrantAttemptButton } from "./actions";

type Grid = Output<typeof api.training.getGrid>;
type Row = Grid["assistants"][number];

const filterLabels = { "": "Everyone", uncertified: "Not certified yet", stuck: "Out of attempts" };
const filters = {
  uncertified: (row: Row) => row.certifiedAt === null,
  stuck: (row: Row) => row.modules.some(({ state }) => state === "out_of_attempts"),
};

function AssistantRow({ assistant }: { assistant: Row }) {
  return (
    <tr>
      <th scope="row" className="bg-surface md:sticky md:left-0">
        <Link
          to={assistantTrainingPath(assistant.id)}
          className="flex items-center gap-2.5 font-semibold wrap-anywhere hover:underline md:w-40"
        >
          <Avatar name={assistant.name} /> {assistant.name}
        </Link>
      </th>
      {assistant.modules.map((module) => (
        <td
          key={module.id}
          data-label={module.title}
          className="items-center justify-between gap-3 max-md:flex max-md:w-full md:px-2"
        >
          <div className="grid flex-none justify-items-start gap-1.5 whitespace-nowrap">
            <StandingBadge standing={module} />
            {module.state === "out_of_attempts" && (
              <GrantAttemptButton assistant={assistant} module={module} />
            )}
          </div>
        </td>
      ))}
      <td
        data-label="Certified"
        className="items-center justify-between whitespace-nowrap max-md:flex max-md:w-full"
      >
        {assistant.certifiedAt ? (
          <LocalDate at={assistant.certifiedAt} />
        ) : (
          <CertificateButton assistant={assistant} change="grant" />
        )}
      </td>
    </tr>
  );
}

function Table({ modules, assistants }: Grid) {
  return (
    <div
      role="region"
      aria-label="Progress by module"
      tabIndex={0}
      className="relative overflow-x-auto rounded-b-lg border-t"
    >
      <table className="data-table">
        <thead>
          <tr className="align-bottom *:py-2">
            <th className="bg-surface md:sticky md:left-0">Assistant</th>
            {modules.map(({ id, title, isRequired }) => (
              <th key={id} className="px-2 whitespace-normal">
                {title}
                {!isRequired && " (optional)"}
              </th>
            ))}
            <th>Certified</th>
          </tr>
        </thead>
        <tbody>
          {assistants.map((assistant) => (
            <AssistantRow key={assistant.id} assistant={assistant} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function FilteredGrid({ modules, assistants }: Grid) {
  const [term] = useUrlParam("q");
  const [show, setShow] = useUrlParam("show", ["uncertified", "stuck"]);
  const shown = findPeople(assistants, term).filter((row) => !show || filters[show](row));

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 p-3">
        <UrlSearch label="Search assistants" className="max-md:w-full md:w-64" />
        <Select
          aria-label="Show"
          value={show ?? ""}
          onChange={(event) => setShow(event.target.value)}
        >
          <Options labels={filterLabels} />
        </Select>
        <small role="status" className="ml-auto pr-1">
          {countOf(shown.length, "assistant")}
        </small>
      </div>
      {shown.length > 0 ? (
        <Table modules={modules} assistants={shown} />
      ) : (
        <EmptyState title="Nobody matches">
          <Link to="?tab=progress" className={buttonClass()}>
            Show everyone
          </Link>
        </EmptyState>
      )}
    </>
  );
}

export function ProgressGrid() {
  const query = useQuery(orpc.training.getGrid.queryOptions());
  return (
    <Panel>
      <Loaded query={query} what="everyone’s progress">
        {(grid) =>
          grid.assistants.length > 0 ? (
            <FilteredGrid {...grid} />
          ) : (
            <EmptyState
              title="No assistants yet"
              hint="Assistants appear here once they are invited."
            >
              <Link to={href("/admin/vas")} className={buttonClass()}>
                Go to VAs
              </Link>
            </EmptyState>
          )
        }
      </Loaded>
    </Panel>
  );
}
