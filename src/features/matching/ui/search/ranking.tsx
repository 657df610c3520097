import { Send } from "lucide-react";
import { useState } from "react";
import { href, Link } from "react-router";
import { assistantPath, photoPath } from "~/features/assistants/model";
import { countOf } from "~/platform/text-rules";
import { Avatar } from "~/ui/avatar";
import { Button, buttonClass } from "~/ui/button";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Panel, PanelHeader } from "~/ui/panel";
import { EmptyState } from "~/ui/states";
import { SHORTLIST_SIZE } from "../../model";
import { TestBadges } from "../test-tasks/badges";
import { SendTaskDialog } from "../test-tasks/task-dialogs";
import { ShortlistDialog } from "./shortlist-dialog";
import { type OpenSearch, type Ranked, shortlistedIn, testOf } from "./types";

const SHOWN_AT_FIRST = 8;

type Picking = {
  search: OpenSearch;
  /** Null once the client has chosen, when no other shortlist can be sent. */
  pickedIds: string[] | null;
  onToggle: (id: string) => void;
  onTest: (id: string) => void;
};

function RankRow({
  search,
  assistant,
  pickedIds,
  onToggle,
  onTest,
}: Picking & { assistant: Ranked }) {
  const { id, name, reasons, exclusions, missingSkills, isBarred } = assistant;
  const test = testOf(search, id);
  const isPicked = pickedIds?.includes(id) ?? false;
  return (
    <li className="flex flex-wrap items-center gap-x-3 border-t py-2.5 pr-4 pl-2">
      <label className="grid size-control flex-none place-items-center">
        <input
          type="checkbox"
          aria-label={`Shortlist ${name}`}
          className="size-4.5 accent-ink"
          checked={isPicked}
          disabled={!pickedIds || isBarred || (!isPicked && pickedIds.length >= SHORTLIST_SIZE)}
          onChange={() => onToggle(id)}
        />
      </label>
      <Avatar name={name} photoUrl={photoPath(assistant.photoId)} className="-ml-2 max-md:hidden" />
      <div className="min-w-0 flex-[1_1_14rem] wrap-anywhere max-md:-ml-2">
        <div className="flex flex-wrap items-center gap-x-2">
          <Link to={assistantPath(id)} className="py-0.5 font-semibold hover:underline">
            {name}
          </Link>
          <TestBadges task={test} />
        </div>
        {exclusions.length > 0 && (
          <p className="text-sm font-medium text-warning">{exclusions.join(" · ")}</p>
        )}
        {!isBarred && <small className="block">{reasons.join(", ")}</small>}
        {exclusions.length === 0 && missingSkills.length > 0 && (
          <small className="block">Missing skills: {missingSkills.join(", ")}</small>
        )}
      </div>
      {!isBarred && (
        <div className="flex items-center gap-4 max-md:w-full max-md:justify-between max-md:pl-12">
          {exclusions.length === 0 && (
            <span className="text-sm text-ink-muted">
              Fit <b className="text-md text-ink">{assistant.score}</b>
            </span>
          )}
          <button type="button" className="link min-h-control" onClick={() => onTest(id)}>
            {test ? "Open" : "Send"} test task<span className="sr-only"> for {name}</span>
          </button>
        </div>
      )}
    </li>
  );
}

function RankList({ people, label, ...picking }: Picking & { people: Ranked[]; label: string }) {
  const [showsAll, setShowsAll] = useState(false);
  // An assistant who is picked, tested or known to the client is always shown, whatever the rank.
  const shown = people.filter(
    ({ id, candidate, tie }, place) =>
      showsAll ||
      place < SHOWN_AT_FIRST ||
      (candidate ?? tie) !== null ||
      testOf(picking.search, id) !== undefined ||
      picking.pickedIds?.includes(id),
  );
  return (
    <>
      <ol aria-label={label}>
        {shown.map((assistant) => (
          <RankRow key={assistant.id} assistant={assistant} {...picking} />
        ))}
      </ol>
      {shown.length < people.length && (
        <div className="border-t p-3 text-center">
          <Button onClick={() => setShowsAll(true)}>
            Show {people.length - shown.length} more
          </Button>
        </div>
      )}
    </>
  );
}

export function Ranking({ search, today }: { search: OpenSearch; today: string }) {
  const { assistants, status } = search;
  const [ownPicks, setOwnPicks] = useState<string[] | null>(null);
  const [testedId, setTestedId] = useState<string | null>(null);
  const [, openTest] = useUrlParam("test");
  const [isSending, setSending] = useState(false);
  const sentIds = shortlistedIn(search).map(({ id }) => id);
  const pickedIds = ownPicks ?? sentIds;
  const picking: Picking = {
    search,
    pickedIds: status === "chosen" ? null : pickedIds,
    onToggle: (id) =>
      setOwnPicks(
        pickedIds.includes(id) ? pickedIds.filter((one) => one !== id) : [...pickedIds, id],
      ),
    onTest(id) {
      const test = testOf(search, id);
      if (test) openTest(test.id);
      else setTestedId(id);
    },
  };
  const matches = assistants.filter(({ exclusions }) => exclusions.length === 0);
  const others = assistants.filter(({ exclusions }) => exclusions.length > 0);
  const picked = pickedIds.flatMap(
    (id) => assistants.find((assistant) => assistant.id === id) ?? [],
  );

  return (
    <Panel aria-label="Ranking">
      <PanelHeader title="Best matches" note={countOf(matches.length, "assistant")}>
        {status !== "chosen" && (
          <>
            <small>{picked.length > 0 ? `${picked.length} of 3 picked` : "Pick up to 3"}</small>
            <Button
              variant={status === "searching" ? "primary" : "plain"}
              disabled={picked.length === 0}
              onClick={() => setSending(true)}
            >
              <Send /> {status === "searching" ? "Write shortlist" : "Revise shortlist"}
            </Button>
          </>
        )}
      </PanelHeader>
      {matches.length > 0 ? (
        <RankList label="Best matches" people={matches} {...picking} />
      ) : (
        <EmptyState
          title={others.length > 0 ? "No one meets the whole brief" : "You have no assistants yet"}
          hint={
            others.length > 0
              ? "Loosen the brief, pick someone from below, or invite another assistant."
              : "Assistants that you invite are ranked here."
          }
        >
          <Link to={href("/admin/vas")} className={buttonClass()}>
            See your assistants
          </Link>
        </EmptyState>
      )}
      {others.length > 0 && (
        <>
          <PanelHeader title="Outside the brief" note="Closest match first" />
          <RankList label="Outside the brief" people={others} {...picking} />
        </>
      )}
      {testedId && (
        <SendTaskDialog
          search={search}
          today={today}
          firstId={testedId}
          onClose={() => setTestedId(null)}
        />
      )}
      {isSending && (
        <ShortlistDialog
          search={search}
          people={picked}
          today={today}
          onSent={() => {
            setSending(false);
            setOwnPicks(null);
          }}
          onClose={() => setSending(false)}
        />
      )}
    </Panel>
  );
}
