import type { ReactNode } from "react";
import { href } from "react-router";
import { formatWorkingHours } from "~/features/assistants/ui/profile/working-hours";
import { useClient } from "~/features/clients/ui/my/me";
import type { api, Output } from "~/platform/api/client";
import { formatCalendarDate, formatInstant, zoneName } from "~/platform/time/format";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { useNow } from "~/ui/hooks/use-now";
import { dayRange, shortDay } from "~/ui/site/my/dates";
import { Likeness, Note, Part } from "~/ui/site/my/pieces";
import { weekly } from "../../model";

type MyTeam = Output<typeof api.my.getTeam>;
type Member = MyTeam["members"][number];

function datesOf({ startsOn, endsOn, isStandIn }: Member, today: string) {
  if (isStandIn && endsOn) return `Stand-in, ${dayRange({ startsOn, endsOn })}`;
  if (startsOn > today) return `Starts on ${shortDay(startsOn)}`;
  return endsOn ? `Until ${shortDay(endsOn)}` : `Since ${formatCalendarDate(startsOn)}`;
}

function LocalTime({ timeZone }: { timeZone: string }) {
  const now = useNow();
  const time = formatInstant(now, timeZone, {
    weekday: "long",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <small className="local-time">
      {useHydrated() && `Local time: ${time} (${zoneName(timeZone, now)})`}
    </small>
  );
}

function MemberRow({ member, action }: { member: Member; action: ReactNode }) {
  const { today, timeZone: myZone } = useClient();
  const { name, email, photoId, workingHours, timeZone } = member;
  return (
    <li className={member.isStandIn ? "stand-in" : undefined}>
      <Likeness name={name} photoUrl={photoId && href("/my/team-photos/:photoId", { photoId })} />
      <div>
        <h3>{name}</h3>
        <small>
          {datesOf(member, today)} · {weekly(member.hoursPerWeek)}
        </small>
        {timeZone && <LocalTime timeZone={timeZone} />}
      </div>
      <div className="about">
        {member.bio && <p className="bio">{member.bio}</p>}
        {workingHours && (
          <small suppressHydrationWarning>
            {`Works ${formatWorkingHours(workingHours)} your time (${zoneName(myZone, today)})`}
          </small>
        )}
        <div className="ways">
          {email && (
            <a className="btn outline small" href={`mailto:${email}`}>
              {email}
            </a>
          )}
          {action}
        </div>
      </div>
    </li>
  );
}

export function Team({
  team,
  actionFor,
}: {
  team: MyTeam;
  actionFor: (member: Member) => ReactNode;
}) {
  const { members, absences } = team;
  return (
    <Part title={members.length > 1 ? "Your assistants" : "Your assistant"}>
      <ul className="rows team">
        {members.map((member) => (
          <MemberRow key={member.id} member={member} action={actionFor(member)} />
        ))}
      </ul>
      {absences.map(({ assistantName, standInName, ...dates }) => (
        <Note key={assistantName + dates.startsOn}>
          {assistantName} is away {dayRange(dates)}.{" "}
          {standInName
            ? `${standInName} is your stand-in.`
            : "There is no stand-in for those days."}
        </Note>
      ))}
    </Part>
  );
}
