ALTER TABLE "agreements" ADD COLUMN "earliest_start_on" date;--> statement-breakpoint
ALTER TABLE "agreements" ADD COLUMN "is_waiting" boolean DEFAULT false NOT NULL;