CREATE TABLE "candidates" (
	"search_id" uuid NOT NULL,
	"assistant_id" uuid NOT NULL,
	"test_task" text,
	"test_set_at" timestamp (3) with time zone,
	"test_score" integer,
	"test_notes" text,
	"position" integer,
	"why" text,
	"interview_asked_at" timestamp (3) with time zone,
	"declined_at" timestamp (3) with time zone,
	CONSTRAINT "candidates_search_id_assistant_id_pk" PRIMARY KEY("search_id","assistant_id"),
	CONSTRAINT "candidates_test_score" CHECK ("candidates"."test_score" between 1 and 10)
);
--> statement-breakpoint
CREATE TABLE "onboarding_steps" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"placement_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"title" text NOT NULL,
	"done_at" timestamp (3) with time zone,
	"done_by_name" text
);
--> statement-breakpoint
CREATE TABLE "searches" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"status" text DEFAULT 'searching' NOT NULL,
	"starts_on" date NOT NULL,
	"opened_at" timestamp (3) with time zone NOT NULL,
	"skills" text[] NOT NULL,
	"hours_per_month" integer NOT NULL,
	"overlap_hours" integer NOT NULL,
	"time_zone" text NOT NULL,
	"is_us_only" boolean NOT NULL,
	"notes" text NOT NULL,
	"former_assistant_id" uuid,
	"asked_by" text,
	"reason" text,
	"shortlisted_at" timestamp (3) with time zone,
	"holds_until" date,
	"declined_at" timestamp (3) with time zone,
	"decline_reason" text,
	"chosen_assistant_id" uuid,
	"chosen_at" timestamp (3) with time zone,
	"placement_id" uuid,
	"first_day_on" date,
	"closed_at" timestamp (3) with time zone,
	CONSTRAINT "searches_status" CHECK ("searches"."status" in ('searching', 'shortlisted', 'chosen', 'placed', 'cancelled')),
	CONSTRAINT "searches_have_hours" CHECK ("searches"."hours_per_month" > 0)
);
--> statement-breakpoint
DROP INDEX "placements_one_per_pair";--> statement-breakpoint
ALTER TABLE "placements" ADD COLUMN "planned_ends_on" date;--> statement-breakpoint
ALTER TABLE "placements" ADD COLUMN "covers_id" uuid;--> statement-breakpoint
ALTER TABLE "placements" ADD COLUMN "replaces_id" uuid;--> statement-breakpoint
ALTER TABLE "candidates" ADD CONSTRAINT "candidates_search_id_searches_id_fk" FOREIGN KEY ("search_id") REFERENCES "public"."searches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "candidates" ADD CONSTRAINT "candidates_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "onboarding_steps" ADD CONSTRAINT "onboarding_steps_placement_id_placements_id_fk" FOREIGN KEY ("placement_id") REFERENCES "public"."placements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "searches" ADD CONSTRAINT "searches_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "searches" ADD CONSTRAINT "searches_former_assistant_id_assistants_id_fk" FOREIGN KEY ("former_assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "searches" ADD CONSTRAINT "searches_chosen_assistant_id_assistants_id_fk" FOREIGN KEY ("chosen_assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "searches" ADD CONSTRAINT "searches_placement_id_placements_id_fk" FOREIGN KEY ("placement_id") REFERENCES "public"."placements"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "onboarding_steps_in_order" ON "onboarding_steps" USING btree ("placement_id","position");--> statement-breakpoint
CREATE UNIQUE INDEX "searches_one_open" ON "searches" USING btree ("client_id") WHERE "searches"."status" in ('searching', 'shortlisted', 'chosen');--> statement-breakpoint
CREATE INDEX "searches_client_id_opened_at_index" ON "searches" USING btree ("client_id","opened_at");--> statement-breakpoint
CREATE INDEX "searches_placement_id_index" ON "searches" USING btree ("placement_id");--> statement-breakpoint
ALTER TABLE "placements" ADD CONSTRAINT "placements_covers_id_placements_id_fk" FOREIGN KEY ("covers_id") REFERENCES "public"."placements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "placements" ADD CONSTRAINT "placements_replaces_id_placements_id_fk" FOREIGN KEY ("replaces_id") REFERENCES "public"."placements"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "placements_covers_id_index" ON "placements" USING btree ("covers_id");--> statement-breakpoint
CREATE INDEX "placements_replaces_id_index" ON "placements" USING btree ("replaces_id");--> statement-breakpoint
CREATE INDEX "placements_ending_index" ON "placements" USING btree ("ends_on") WHERE "placements"."status" = 'active';--> statement-breakpoint
CREATE UNIQUE INDEX "placements_one_per_pair" ON "placements" USING btree ("client_id","assistant_id") WHERE "placements"."status" <> 'ended' and "placements"."covers_id" is null;