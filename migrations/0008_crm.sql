CREATE TABLE "distinct_clients" (
	"client_id" uuid NOT NULL,
	"other_id" uuid NOT NULL,
	CONSTRAINT "distinct_clients_client_id_other_id_pk" PRIMARY KEY("client_id","other_id"),
	CONSTRAINT "distinct_clients_in_order" CHECK ("distinct_clients"."client_id" < "distinct_clients"."other_id")
);
--> statement-breakpoint
CREATE TABLE "follow_ups" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"title" text NOT NULL,
	"due_on" date NOT NULL,
	"owner_id" uuid,
	"done_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "activities" ADD COLUMN "is_handwritten" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "clients" ADD COLUMN "internal_notes" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "clients" ADD COLUMN "notes_version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "clients" ADD COLUMN "churn_reason" text;--> statement-breakpoint
ALTER TABLE "clients" ADD COLUMN "board_rank" numeric;--> statement-breakpoint
ALTER TABLE "clients" ADD COLUMN "archived_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "distinct_clients" ADD CONSTRAINT "distinct_clients_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "distinct_clients" ADD CONSTRAINT "distinct_clients_other_id_clients_id_fk" FOREIGN KEY ("other_id") REFERENCES "public"."clients"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follow_ups" ADD CONSTRAINT "follow_ups_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follow_ups" ADD CONSTRAINT "follow_ups_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "distinct_clients_other_id_index" ON "distinct_clients" USING btree ("other_id");--> statement-breakpoint
CREATE INDEX "follow_ups_client_id_index" ON "follow_ups" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "follow_ups_open_index" ON "follow_ups" USING btree ("due_on") WHERE "follow_ups"."done_at" is null;--> statement-breakpoint
CREATE INDEX "activities_search_index" ON "activities" USING gin ((case when octet_length("description") = length("description") then lower("description") else replace(replace(replace(replace(translate(regexp_replace(lower(normalize("description", NFKD)), '[\u0300-\u036f]', '', 'g'), 'øØđĐðÐłŁı’ÆŒÞ', 'ooddddlli''æœþ'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'þ', 'th') end) gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "activities_words_index" ON "activities" USING gin (to_tsvector('simple', (case when octet_length("description") = length("description") then lower("description") else replace(replace(replace(replace(translate(regexp_replace(lower(normalize("description", NFKD)), '[\u0300-\u036f]', '', 'g'), 'øØđĐðÐłŁı’ÆŒÞ', 'ooddddlli''æœþ'), 'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'), 'þ', 'th') end)));--> statement-breakpoint
CREATE INDEX "clients_words_index" ON "clients" USING gin (to_tsvector('simple', "search_text"));--> statement-breakpoint
CREATE INDEX "clients_by_name_index" ON "clients" USING btree ((left("search_text", 60) collate "C"),"id");--> statement-breakpoint
CREATE INDEX "clients_by_stage_index" ON "clients" USING btree (array_position(array['churned', 'paused', 'active', 'onboarding', 'assessment_completed', 'assessment_scheduled', 'lead'], "stage"),"created_at","id");--> statement-breakpoint
CREATE INDEX "clients_by_priority_index" ON "clients" USING btree (array_position(array['low', 'medium', 'high'], "priority"),"created_at","id");--> statement-breakpoint
CREATE INDEX "clients_board_index" ON "clients" USING btree ("stage",coalesce("board_rank", extract(epoch from "created_at" - timestamptz '1970-01-01 00:00:00+00') + hashtext("id"::text) * 0.0000000000001),"id");--> statement-breakpoint
CREATE INDEX "clients_namesakes_index" ON "clients" USING btree (lower("last_name"),lower("first_name"));--> statement-breakpoint
CREATE INDEX "clients_phone_index" ON "clients" USING btree ("phone");--> statement-breakpoint
CREATE INDEX "clients_source_index" ON "clients" USING btree ("source");--> statement-breakpoint
CREATE INDEX "clients_archived_index" ON "clients" USING btree ("created_at","id") WHERE "clients"."archived_at" is not null;