CREATE TABLE "time_entries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"whole_id" uuid NOT NULL,
	"assistant_id" uuid NOT NULL,
	"client_id" uuid,
	"task_id" uuid,
	"note" text DEFAULT '' NOT NULL,
	"is_training" boolean DEFAULT false NOT NULL,
	"kind" text NOT NULL,
	"worked_on" date NOT NULL,
	"agency_on" date NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"minutes" integer NOT NULL,
	"corrects_id" uuid,
	"entered_by_id" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	"approved_at" timestamp (3) with time zone,
	"is_paid_in_old_books" boolean DEFAULT false NOT NULL,
	CONSTRAINT "time_entries_kind" CHECK ("time_entries"."kind" in ('logged', 'adjustment', 'imported')),
	CONSTRAINT "time_entries_have_minutes" CHECK ("time_entries"."minutes" > 0 or ("time_entries"."kind" = 'adjustment' and "time_entries"."minutes" < 0)),
	CONSTRAINT "time_entries_add_up" CHECK (("time_entries"."starts_at" is null) = ("time_entries"."ends_at" is null) and "time_entries"."ends_at" - "time_entries"."starts_at" = "time_entries"."minutes" * interval '1 minute'),
	CONSTRAINT "time_entries_training" CHECK (not "time_entries"."is_training" or "time_entries"."client_id" is null)
);
--> statement-breakpoint
CREATE TABLE "time_weeks" (
	"assistant_id" uuid NOT NULL,
	"starts_on" date NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"submitted_at" timestamp (3) with time zone,
	"decided_at" timestamp (3) with time zone,
	"decided_by_id" uuid,
	"comment" text,
	"reminded_at" timestamp (3) with time zone,
	CONSTRAINT "time_weeks_assistant_id_starts_on_pk" PRIMARY KEY("assistant_id","starts_on"),
	CONSTRAINT "time_weeks_status" CHECK ("time_weeks"."status" in ('open', 'submitted', 'returned', 'approved')),
	CONSTRAINT "time_weeks_start_on_monday" CHECK (extract(isodow from "time_weeks"."starts_on") = 1)
);
--> statement-breakpoint
CREATE TABLE "timers" (
	"assistant_id" uuid PRIMARY KEY NOT NULL,
	"client_id" uuid,
	"task_id" uuid,
	"note" text DEFAULT '' NOT NULL,
	"is_training" boolean NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL,
	"reminded_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "usage_alerts" (
	"agreement_id" uuid NOT NULL,
	"period_starts_on" date NOT NULL,
	"percent" integer NOT NULL,
	"reached_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "usage_alerts_agreement_id_period_starts_on_percent_pk" PRIMARY KEY("agreement_id","period_starts_on","percent")
);
--> statement-breakpoint
ALTER TABLE "time_entries" ADD CONSTRAINT "time_entries_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "time_entries" ADD CONSTRAINT "time_entries_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "time_entries" ADD CONSTRAINT "time_entries_task_id_tasks_id_fk" FOREIGN KEY ("task_id") REFERENCES "public"."tasks"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "time_entries" ADD CONSTRAINT "time_entries_corrects_id_time_entries_id_fk" FOREIGN KEY ("corrects_id") REFERENCES "public"."time_entries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "time_entries" ADD CONSTRAINT "time_entries_entered_by_id_users_id_fk" FOREIGN KEY ("entered_by_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "time_weeks" ADD CONSTRAINT "time_weeks_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "time_weeks" ADD CONSTRAINT "time_weeks_decided_by_id_users_id_fk" FOREIGN KEY ("decided_by_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "timers" ADD CONSTRAINT "timers_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "timers" ADD CONSTRAINT "timers_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "timers" ADD CONSTRAINT "timers_task_id_tasks_id_fk" FOREIGN KEY ("task_id") REFERENCES "public"."tasks"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "usage_alerts" ADD CONSTRAINT "usage_alerts_agreement_id_agreements_id_fk" FOREIGN KEY ("agreement_id") REFERENCES "public"."agreements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "time_entries_assistant_id_worked_on_index" ON "time_entries" USING btree ("assistant_id","worked_on");--> statement-breakpoint
CREATE INDEX "time_entries_client_id_agency_on_index" ON "time_entries" USING btree ("client_id","agency_on");--> statement-breakpoint
CREATE INDEX "time_entries_agency_on_id_index" ON "time_entries" USING btree ("agency_on","id");--> statement-breakpoint
CREATE INDEX "time_entries_task_id_index" ON "time_entries" USING btree ("task_id") WHERE "time_entries"."task_id" is not null;--> statement-breakpoint
CREATE INDEX "time_entries_corrects_id_index" ON "time_entries" USING btree ("corrects_id") WHERE "time_entries"."corrects_id" is not null;--> statement-breakpoint
CREATE INDEX "time_entries_pending_index" ON "time_entries" USING btree ("assistant_id","worked_on") WHERE "time_entries"."approved_at" is null;--> statement-breakpoint
CREATE INDEX "time_weeks_unapproved_index" ON "time_weeks" USING btree ("status","starts_on") WHERE "time_weeks"."status" <> 'approved';--> statement-breakpoint
-- The range is half-open, so that one entry may start as another ends.
ALTER TABLE "time_entries" ADD CONSTRAINT "time_entries_never_overlap"
  EXCLUDE USING gist ("assistant_id" WITH =, tstzrange("starts_at", "ends_at", '[)') WITH &&)
  WHERE ("starts_at" IS NOT NULL);
