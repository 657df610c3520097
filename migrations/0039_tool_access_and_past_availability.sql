CREATE TABLE "past_availability" (
	"assistant_id" uuid NOT NULL,
	"changed_on" date NOT NULL,
	"status" text NOT NULL,
	"hours_per_week" integer NOT NULL,
	CONSTRAINT "past_availability_assistant_id_changed_on_pk" PRIMARY KEY("assistant_id","changed_on"),
	CONSTRAINT "past_availability_status" CHECK ("past_availability"."status" in ('available', 'busy', 'training', 'on_leave', 'inactive'))
);
--> statement-breakpoint
CREATE TABLE "tool_grants" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"assistant_id" uuid NOT NULL,
	"tool" text NOT NULL,
	"item_url" text,
	"since_on" date NOT NULL,
	"added_at" timestamp (3) with time zone NOT NULL,
	"reminded_at" timestamp (3) with time zone,
	"revoked_at" timestamp (3) with time zone,
	"revoked_by_name" text,
	CONSTRAINT "tool_grants_revoked_by_someone" CHECK (("tool_grants"."revoked_at" is null) = ("tool_grants"."revoked_by_name" is null))
);
--> statement-breakpoint
ALTER TABLE "past_availability" ADD CONSTRAINT "past_availability_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tool_grants" ADD CONSTRAINT "tool_grants_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tool_grants" ADD CONSTRAINT "tool_grants_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "tool_grants_client_id_index" ON "tool_grants" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "tool_grants_assistant_id_index" ON "tool_grants" USING btree ("assistant_id");--> statement-breakpoint
-- The audit log has each change of status, and an assistant begins in training. Earlier weekly hours
-- were never recorded, so today's stand in for them.
INSERT INTO past_availability (assistant_id, changed_on, status, hours_per_week)
SELECT DISTINCT ON (assistant_id, changed_on) assistant_id, changed_on, status_before, hours_per_week
FROM (
  SELECT assistants.id AS assistant_id, assistants.hours_per_week, entry.created_at, entry.id,
    (entry.created_at AT TIME ZONE coalesce((SELECT time_zone FROM agency), 'UTC'))::date AS changed_on,
    lag(entry.details ->> 'status', 1, 'training')
      OVER (PARTITION BY assistants.id ORDER BY entry.created_at, entry.id) AS status_before
  FROM audit_entries entry JOIN assistants ON assistants.id::text = entry.subject_id
  WHERE entry.action = 'assistant.status_changed'
) changes
WHERE status_before IN ('available', 'busy', 'training', 'on_leave', 'inactive')
ORDER BY assistant_id, changed_on, created_at, id;
--> statement-breakpoint
-- Someone who stopped working with no entry in the log was available until their last logged day.
INSERT INTO past_availability (assistant_id, changed_on, status, hours_per_week)
SELECT assistants.id, max(time_entries.agency_on) + 1, 'available', assistants.hours_per_week
FROM assistants JOIN time_entries ON time_entries.assistant_id = assistants.id
WHERE assistants.status IN ('on_leave', 'inactive')
  AND assistants.id NOT IN (SELECT assistant_id FROM past_availability)
GROUP BY assistants.id;
