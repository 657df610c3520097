import { ChevronRight, Plus } from "lucide-react";
import { Link } from "react-router";
import { countOf } from "~/platform/text-rules";
import { type HandbookData, type Place, Section } from "./pieces";
import { useLinks } from "./use-links";

type ListProps = { place: Place; procedures: HandbookData["procedures"] };

function Rows({ place, procedures }: ListProps) {
  const links = useLinks(place.client.id);
  return (
    <ul className="handbook-rows">
      {procedures.map(({ id, title, opening, stepCount }) => (
        <li key={id}>
          <Link to={links.handbook({ procedure: id })}>
            <div>
              <b>{title}</b>
              {opening && <span className="handbook-opening">{opening}</span>}
            </div>
            {stepCount > 0 && <small>{countOf(stepCount, "step")}</small>}
            <ChevronRight />
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function ProcedureList({ place, procedures }: ListProps) {
  const links = useLinks(place.client.id);
  const inUse = procedures.filter(({ archivedAt }) => !archivedAt);
  const archived = procedures.filter(({ archivedAt }) => archivedAt);
  const action = place.isOpen && (
    <Link to={links.handbook({ procedure: "new" })} className="ws-button" data-look="solid">
      <Plus /> New procedure
    </Link>
  );
  return (
    <Section title="Procedures" action={action}>
      {inUse.length > 0 && <Rows place={place} procedures={inUse} />}
      {inUse.length === 0 && place.isOpen && (
        <p className="handbook-empty">
          No procedures yet. Write down the steps of one job, or open a finished task and choose
          “Make a procedure”.
        </p>
      )}
      {!place.isOpen && (
        <p className="handbook-empty">
          Procedures can be added and edited while there is an accepted plan or an assistant.
        </p>
      )}
      {archived.length > 0 && (
        <details className="handbook-archive">
          <summary>Archived ({archived.length})</summary>
          <Rows place={place} procedures={archived} />
        </details>
      )}
    </Section>
  );
}
