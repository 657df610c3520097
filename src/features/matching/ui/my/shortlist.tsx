import { clsx } from "clsx";
import { BadgeCheck, Clock, Languages, ShieldCheck, Wrench } from "lucide-react";
import { api } from "~/platform/api/client";
import { countOf, listOf } from "~/platform/text-rules";
import { longDay } from "~/ui/site/my/dates";
import { ModalButton } from "~/ui/site/my/modal-button";
import { Likeness } from "~/ui/site/my/pieces";
import { ConfirmModal, ReasonModal } from "~/ui/site/my/questions";
import { searchLimits } from "../../model";
import type { Journey } from "./journey";

type CandidateProps = { candidate: Journey["candidates"][number]; journey: Journey };

function CandidateActions({ candidate, journey }: CandidateProps) {
  const { assistantId, name, hasAskedForInterview } = candidate;
  const { choiceStartsOn, candidates } = journey;
  const hasChosen = candidates.some(({ isChosen }) => isChosen);
  return (
    <div className="choose">
      {candidate.isChosen ? (
        <span className="tag ok">Your choice</span>
      ) : (
        <ModalButton
          className={clsx("btn", hasChosen && "outline")}
          modal={(close) => (
            <ConfirmModal
              title={`Work with ${name}?`}
              lead={
                choiceStartsOn
                  ? `This choice is final. ${name} starts on ${longDay(choiceStartsOn)}, on your current plan.`
                  : `We will reserve ${name}’s hours for you. You can change your mind until you accept your plan.`
              }
              label="Confirm my choice"
              submit={() => api.matching.my.choose({ assistantId })}
              onClose={close}
            />
          )}
        >
          Choose {name}
        </ModalButton>
      )}
      {hasAskedForInterview ? (
        <small role="status">You asked for an interview.</small>
      ) : (
        <ModalButton
          className="link"
          aria-label={`Ask for an interview with ${name}`}
          modal={(close) => (
            <ConfirmModal
              title={`Meet ${name} first?`}
              lead={`We will email you to arrange a short call with ${name}. It is free, with no commitment.`}
              label="Ask for an interview"
              submit={() => api.matching.my.askForInterview({ assistantId })}
              onClose={close}
            />
          )}
        >
          Ask for an interview
        </ModalButton>
      )}
    </div>
  );
}

function Candidate({ candidate, journey }: CandidateProps) {
  const { name, overlapHours, certifications } = candidate;
  return (
    <li className={clsx("card candidate", candidate.isChosen && "chosen")}>
      <div className="portrait">
        <Likeness name={name} photoUrl={candidate.photoUrl} />
      </div>
      <div>
        <h2>{name}</h2>
        <small>{candidate.regionLabel}</small>
      </div>
      <div className="why">
        <p className="label">Why it’s a good fit</p>
        <p className="serif">{candidate.why}</p>
      </div>
      <p className="bio">{candidate.bio}</p>
      <ul className="skills" aria-label="Skills">
        {candidate.skills.map((skill) => (
          <li key={skill} className="tag quiet">
            {skill}
          </li>
        ))}
      </ul>
      <ul className="proofs">
        {overlapHours !== null && (
          <li>
            <Clock /> Works {countOf(Math.round(overlapHours), "hour")} of your 9 to 5
          </li>
        )}
        {candidate.languages.length > 0 && (
          <li>
            <Languages /> Speaks {listOf(candidate.languages)}
          </li>
        )}
        {candidate.tools.length > 0 && (
          <li>
            <Wrench /> Knows {listOf(candidate.tools)}
          </li>
        )}
        {candidate.hasSignedNda && (
          <li>
            <ShieldCheck /> NDA signed
          </li>
        )}
        {certifications.map((certification) => (
          <li key={certification}>
            <BadgeCheck /> {certification}
          </li>
        ))}
      </ul>
      <CandidateActions {...{ candidate, journey }} />
    </li>
  );
}

export function Shortlist({ journey }: { journey: Journey }) {
  return (
    <>
      <ul className="candidates" aria-label="Candidates">
        {journey.candidates.map((candidate) => (
          <Candidate key={candidate.assistantId} {...{ candidate, journey }} />
        ))}
      </ul>
      <div className="none-of-these">
        <p>You don’t have to choose any of these candidates.</p>
        <ModalButton
          className="link"
          modal={(close) => (
            <ReasonModal
              title="None of these?"
              lead="We will release these candidates and search again, at no charge."
              question="What was missing?"
              maxLength={searchLimits.reason}
              label="Find other candidates"
              submit={(reason) => api.matching.my.declineAll({ reason })}
              onClose={close}
            />
          )}
        >
          None of these
        </ModalButton>
      </div>
    </>
  );
}
