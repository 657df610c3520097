CREATE TABLE "assessment_notes" (
	"call_id" uuid PRIMARY KEY NOT NULL,
	"goals" text NOT NULL,
	"bottlenecks" text NOT NULL,
	"quick_wins" text NOT NULL,
	"ideal_assistant" text NOT NULL,
	"next_steps" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "booking_links" (
	"token" text PRIMARY KEY NOT NULL,
	"client_id" uuid NOT NULL,
	"host_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"guest_name" text NOT NULL,
	"guest_email" text NOT NULL,
	"sent_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"call_id" uuid,
	CONSTRAINT "booking_links_kind" CHECK ("booking_links"."kind" in ('assessment', 'interview', 'onboarding', 'check_in'))
);
--> statement-breakpoint
CREATE TABLE "busy_times" (
	"feed_id" uuid NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "calendar_feeds" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"host_id" uuid NOT NULL,
	"encrypted_address" text NOT NULL,
	"provider" text NOT NULL,
	"added_at" timestamp (3) with time zone NOT NULL,
	"read_at" timestamp (3) with time zone NOT NULL,
	"digest" text,
	"problem" text,
	"told_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "processes" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"call_id" uuid,
	"starts_on" date NOT NULL,
	CONSTRAINT "processes_callId_unique" UNIQUE("call_id")
);
--> statement-breakpoint
ALTER TABLE "calls" ADD COLUMN "next_reminder_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "hosts" ADD COLUMN "overrides" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "hosts" ADD COLUMN "daily_cap" integer;--> statement-breakpoint
ALTER TABLE "hosts" ADD COLUMN "subscription_token" text;--> statement-breakpoint
ALTER TABLE "assessment_notes" ADD CONSTRAINT "assessment_notes_call_id_calls_id_fk" FOREIGN KEY ("call_id") REFERENCES "public"."calls"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "booking_links" ADD CONSTRAINT "booking_links_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "booking_links" ADD CONSTRAINT "booking_links_host_id_hosts_id_fk" FOREIGN KEY ("host_id") REFERENCES "public"."hosts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "booking_links" ADD CONSTRAINT "booking_links_call_id_calls_id_fk" FOREIGN KEY ("call_id") REFERENCES "public"."calls"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "busy_times" ADD CONSTRAINT "busy_times_feed_id_calendar_feeds_id_fk" FOREIGN KEY ("feed_id") REFERENCES "public"."calendar_feeds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "calendar_feeds" ADD CONSTRAINT "calendar_feeds_host_id_hosts_id_fk" FOREIGN KEY ("host_id") REFERENCES "public"."hosts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "processes" ADD CONSTRAINT "processes_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "processes" ADD CONSTRAINT "processes_call_id_calls_id_fk" FOREIGN KEY ("call_id") REFERENCES "public"."calls"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "booking_links_client_id_index" ON "booking_links" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "busy_times_feed_id_ends_at_index" ON "busy_times" USING btree ("feed_id","ends_at");--> statement-breakpoint
CREATE INDEX "processes_client_id_index" ON "processes" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "calls_reminder_index" ON "calls" USING btree ("next_reminder_at") WHERE "calls"."next_reminder_at" is not null;--> statement-breakpoint
ALTER TABLE "hosts" ADD CONSTRAINT "hosts_subscriptionToken_unique" UNIQUE("subscription_token");