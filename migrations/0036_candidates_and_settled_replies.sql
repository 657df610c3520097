ALTER TABLE "booking_links" ADD COLUMN "candidate_id" uuid;--> statement-breakpoint
ALTER TABLE "calls" ADD COLUMN "candidate_id" uuid;--> statement-breakpoint
ALTER TABLE "enquiries" ADD COLUMN "settled_by_call_id" uuid;--> statement-breakpoint
ALTER TABLE "booking_links" ADD CONSTRAINT "booking_links_candidate_id_assistants_id_fk" FOREIGN KEY ("candidate_id") REFERENCES "public"."assistants"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "calls" ADD CONSTRAINT "calls_candidate_id_assistants_id_fk" FOREIGN KEY ("candidate_id") REFERENCES "public"."assistants"("id") ON DELETE set null ON UPDATE no action;