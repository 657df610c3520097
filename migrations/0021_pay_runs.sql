CREATE TABLE "paid_time" (
	"entry_id" uuid PRIMARY KEY NOT NULL,
	"run_id" uuid NOT NULL,
	"cents_per_hour" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pay_lines" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "pay_lines_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"run_id" uuid NOT NULL,
	"assistant_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"description" text NOT NULL,
	"minutes" integer,
	"cents_per_hour" integer,
	"amount_cents" integer NOT NULL,
	CONSTRAINT "pay_lines_kind" CHECK ("pay_lines"."kind" in ('hours', 'bonus', 'adjustment')),
	CONSTRAINT "pay_lines_add_up" CHECK ("pay_lines"."kind" <> 'hours' or ("pay_lines"."amount_cents" = round("pay_lines"."minutes"::numeric * "pay_lines"."cents_per_hour" / 60)) is true)
);
--> statement-breakpoint
CREATE TABLE "pay_runs" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"starts_on" date NOT NULL,
	"ends_on" date NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"exported_at" timestamp (3) with time zone,
	"changed_at" timestamp (3) with time zone NOT NULL,
	"paid_at" timestamp (3) with time zone,
	CONSTRAINT "pay_runs_startsOn_unique" UNIQUE("starts_on"),
	CONSTRAINT "pay_runs_in_order" CHECK ("pay_runs"."ends_on" >= "pay_runs"."starts_on")
);
--> statement-breakpoint
CREATE TABLE "pay_settings" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"frequency" text DEFAULT 'monthly' NOT NULL,
	"announced_until" date,
	CONSTRAINT "pay_settings_is_one_row" CHECK ("pay_settings"."id"),
	CONSTRAINT "pay_settings_frequency" CHECK ("pay_settings"."frequency" in ('monthly', 'twice_monthly'))
);
--> statement-breakpoint
CREATE TABLE "payout_details" (
	"assistant_id" uuid PRIMARY KEY NOT NULL,
	"method" text NOT NULL,
	"encrypted_details" text NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "payout_details_method" CHECK ("payout_details"."method" in ('bank', 'paypal', 'wise', 'payoneer', 'other'))
);
--> statement-breakpoint
ALTER TABLE "time_weeks" ADD COLUMN "version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "paid_time" ADD CONSTRAINT "paid_time_entry_id_time_entries_id_fk" FOREIGN KEY ("entry_id") REFERENCES "public"."time_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "paid_time" ADD CONSTRAINT "paid_time_run_id_pay_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."pay_runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pay_lines" ADD CONSTRAINT "pay_lines_run_id_pay_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."pay_runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pay_lines" ADD CONSTRAINT "pay_lines_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payout_details" ADD CONSTRAINT "payout_details_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "paid_time_run_id_index" ON "paid_time" USING btree ("run_id");--> statement-breakpoint
CREATE INDEX "pay_lines_run_id_index" ON "pay_lines" USING btree ("run_id");--> statement-breakpoint
CREATE INDEX "pay_lines_assistant_id_index" ON "pay_lines" USING btree ("assistant_id");--> statement-breakpoint
CREATE UNIQUE INDEX "pay_runs_one_draft" ON "pay_runs" USING btree ((true)) WHERE "pay_runs"."paid_at" is null;