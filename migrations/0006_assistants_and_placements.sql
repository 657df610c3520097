CREATE TABLE "invitations" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"token_hash" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "invitations_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "application_cvs" (
	"application_id" uuid PRIMARY KEY NOT NULL,
	"format" text NOT NULL,
	"content" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "applications" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"request_id" text,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"bio" text NOT NULL,
	"portfolio_url" text,
	"skills" text[] NOT NULL,
	"time_zone" text NOT NULL,
	"region" text NOT NULL,
	"hours_per_week" integer NOT NULL,
	"asked_cents_per_hour" integer NOT NULL,
	"status" text DEFAULT 'applied' NOT NULL,
	"review_notes" text DEFAULT '' NOT NULL,
	"assistant_id" uuid,
	"received_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "applications_one_per_request" UNIQUE("email","request_id"),
	CONSTRAINT "applications_status" CHECK ("applications"."status" in ('applied', 'screening', 'test_task', 'accepted', 'declined'))
);
--> statement-breakpoint
CREATE TABLE "assistant_photos" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"assistant_id" uuid NOT NULL,
	"webp" "bytea" NOT NULL,
	CONSTRAINT "assistant_photos_assistantId_unique" UNIQUE("assistant_id")
);
--> statement-breakpoint
CREATE TABLE "assistants" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"user_id" uuid NOT NULL,
	"status" text DEFAULT 'training' NOT NULL,
	"bio" text DEFAULT '' NOT NULL,
	"skills" text[] DEFAULT '{}' NOT NULL,
	"time_zone" text,
	"region" text,
	"hours_per_week" integer DEFAULT 0 NOT NULL,
	"working_hours" jsonb,
	"performance_notes" text DEFAULT '' NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "assistants_userId_unique" UNIQUE("user_id"),
	CONSTRAINT "assistants_status" CHECK ("assistants"."status" in ('available', 'busy', 'training', 'on_leave', 'inactive')),
	CONSTRAINT "assistants_region" CHECK ("assistants"."region" in ('us', 'americas', 'europe', 'africa', 'asia_pacific')),
	CONSTRAINT "assistants_hours" CHECK ("assistants"."hours_per_week" >= 0)
);
--> statement-breakpoint
CREATE TABLE "pay_rates" (
	"assistant_id" uuid NOT NULL,
	"starts_on" date NOT NULL,
	"cents_per_hour" integer NOT NULL,
	CONSTRAINT "pay_rates_assistant_id_starts_on_pk" PRIMARY KEY("assistant_id","starts_on"),
	CONSTRAINT "pay_rates_are_positive" CHECK ("pay_rates"."cents_per_hour" > 0)
);
--> statement-breakpoint
CREATE TABLE "time_off" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"assistant_id" uuid NOT NULL,
	"starts_on" date NOT NULL,
	"ends_on" date NOT NULL,
	"reason" text,
	"status" text DEFAULT 'requested' NOT NULL,
	"requested_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "time_off_status" CHECK ("time_off"."status" in ('requested', 'approved', 'declined')),
	CONSTRAINT "time_off_in_order" CHECK ("time_off"."ends_on" >= "time_off"."starts_on")
);
--> statement-breakpoint
CREATE TABLE "handbooks" (
	"client_id" uuid PRIMARY KEY NOT NULL,
	"goals" text DEFAULT '' NOT NULL,
	"body" text DEFAULT '' NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"updated_by_name" text,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "placements" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"assistant_id" uuid NOT NULL,
	"status" text DEFAULT 'active' NOT NULL,
	"hours_per_week" integer NOT NULL,
	"starts_on" date NOT NULL,
	"ends_on" date,
	"is_lead" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "placements_status" CHECK ("placements"."status" in ('held', 'active', 'ended')),
	CONSTRAINT "placements_have_hours" CHECK ("placements"."hours_per_week" > 0),
	CONSTRAINT "placements_in_order" CHECK ("placements"."ends_on" >= "placements"."starts_on")
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"assistant_id" uuid NOT NULL,
	"score" integer NOT NULL,
	"comment" text,
	"rated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "ratings_score" CHECK ("ratings"."score" between 1 and 5)
);
--> statement-breakpoint
CREATE TABLE "tasks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"assistant_id" uuid,
	"title" text NOT NULL,
	"details" text,
	"due_on" date,
	"completed_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "application_cvs" ADD CONSTRAINT "application_cvs_application_id_applications_id_fk" FOREIGN KEY ("application_id") REFERENCES "public"."applications"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "applications" ADD CONSTRAINT "applications_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assistant_photos" ADD CONSTRAINT "assistant_photos_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assistants" ADD CONSTRAINT "assistants_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pay_rates" ADD CONSTRAINT "pay_rates_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "time_off" ADD CONSTRAINT "time_off_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "handbooks" ADD CONSTRAINT "handbooks_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "placements" ADD CONSTRAINT "placements_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "placements" ADD CONSTRAINT "placements_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "applications_received_at_id_index" ON "applications" USING btree ("received_at","id");--> statement-breakpoint
CREATE INDEX "time_off_assistant_id_starts_on_index" ON "time_off" USING btree ("assistant_id","starts_on");--> statement-breakpoint
CREATE UNIQUE INDEX "placements_one_per_pair" ON "placements" USING btree ("client_id","assistant_id") WHERE "placements"."status" <> 'ended';--> statement-breakpoint
CREATE UNIQUE INDEX "placements_one_lead" ON "placements" USING btree ("client_id") WHERE "placements"."is_lead" and "placements"."status" = 'active';--> statement-breakpoint
CREATE INDEX "placements_client_id_index" ON "placements" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "placements_assistant_id_status_index" ON "placements" USING btree ("assistant_id","status");--> statement-breakpoint
CREATE INDEX "ratings_assistant_id_index" ON "ratings" USING btree ("assistant_id");--> statement-breakpoint
CREATE INDEX "ratings_client_id_index" ON "ratings" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "tasks_client_id_completed_at_index" ON "tasks" USING btree ("client_id","completed_at");--> statement-breakpoint
CREATE INDEX "tasks_assistant_id_completed_at_index" ON "tasks" USING btree ("assistant_id","completed_at");