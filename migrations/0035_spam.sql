ALTER TABLE "assessments" ADD COLUMN "is_over_share" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "calls" ADD COLUMN "booked_from" text;--> statement-breakpoint
ALTER TABLE "calls" ADD COLUMN "is_cancelled_as_spam" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "clients" ADD COLUMN "is_spam" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "is_spam" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "form_inbox" text;--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "form_turn_at" timestamp (3) with time zone;--> statement-breakpoint
CREATE INDEX "calls_booked_from_index" ON "calls" USING btree ("booked_from") WHERE "calls"."booked_from" is not null;--> statement-breakpoint
CREATE INDEX "outbox_form_turns_index" ON "outbox" USING btree ("form_inbox","form_turn_at") WHERE "outbox"."form_inbox" is not null;