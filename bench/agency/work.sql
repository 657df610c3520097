
-- Each time entry was for a task of its own, which has four comments. Those of the last three weeks
-- are open, and their last two days are unread.

create temp table chores as
select entry.id, entry.client_id, entry.assistant_id, entry.starts_at, entry.worked_on, team.user_id,
  team.name as assistant_name, tenants.name as client_name, (tenants.seat + (today - entry.worked_on))::int as n,
  tenants.ends_on is null and entry.worked_on > today - 21 as is_open
from time_entries entry join tenants using (client_id) join team on team.id = entry.assistant_id, moment;

insert into tasks (id, client_id, assistant_id, title, details, kind, status, moved_at, completed_at, due_on,
  added_by_id, created_at)
select id, client_id, assistant_id,
  (array['Prepare the newsletter', 'Confirm next week''s calls', 'Chase the open invoices', 'Compare three venues'])[1 + n % 4],
  'Use the same steps as last time, and tell me if anything looks unusual.',
  (array['content', 'calendar', 'operations', 'research'])[1 + n % 4],
  case when is_open then (array['todo', 'todo', 'doing', 'doing', 'waiting'])[1 + n % 5] else 'done' end,
  starts_at + interval '1 hour', case when not is_open then starts_at + interval '1 hour' end,
  worked_on + case when is_open then 20 else 1 end, client_id, starts_at - interval '3 hours'
from chores order by starts_at;

update time_entries set task_id = id where worked_on > (select today - 62 from moment);

-- Every other answer is given in the running conversation.
insert into comments (thread_id, task_id, client_id, kind, author_id, author_name, author_party, text,
  from_status, to_status, created_at)
select coalesce(task_id, client_id), task_id, client_id, kind,
  case party when 'client' then client_id else user_id end,
  case party when 'client' then client_name else assistant_name end, party, words, from_status, to_status,
  starts_at + (turn - 3) * interval '1 hour'
from chores, lateral (values
  (0, id, 'added', 'client', '', null, null),
  (1, id, 'moved', 'assistant', 'Should I use the list from last month, or the new one?', 'todo', 'waiting'),
  (2, case when n % 2 = 0 then id end, 'message', 'client', 'The new one, please. It is at https://example.com/list', null, null),
  (4, id, 'message', 'assistant', 'Thank you. The draft is in our shared folder.', null, null)
) as talk(turn, task_id, kind, party, words, from_status, to_status)
order by starts_at, turn;

insert into conversations (client_id) select distinct client_id from chores;

insert into unread_comments (person_id, comment_id, mailed_at)
select case author_party when 'client' then user_id else comments.client_id end, comments.id, now
from comments join tenants using (client_id) join team on team.id = tenants.assistant_id, moment
where comments.created_at > now - interval '2 days';

insert into period_reports (client_id, starts_on, sent_at, seen_at)
select client_id, first_on, next_on + 2, next_on + 2 from months, moment where next_on + 2 <= today;

insert into period_notes (client_id, starts_on, assistant_id, text)
select client_id, first_on, assistant_id, 'A steady month.' from months, moment where next_on - 4 <= today;

-- The first assistant signs in with the owner's password.
insert into credentials (user_id, provider_id, account_id, password, created_at, updated_at)
select team.user_id, provider_id, team.user_id, password, now, now
from credentials, team, moment where credentials.user_id = owner_id and n = 1;

drop table moment, founders, diary, team, tenants, months, answers, bills, chores;
