DROP INDEX "time_entries_assistant_id_worked_on_index";--> statement-breakpoint
ALTER TABLE "paid_time" ADD COLUMN "assistant_id" uuid;--> statement-breakpoint
ALTER TABLE "paid_time" ADD COLUMN "worked_on" date;--> statement-breakpoint
UPDATE "paid_time" SET "assistant_id" = entry."assistant_id", "worked_on" = entry."worked_on" FROM "time_entries" entry WHERE entry."id" = "paid_time"."entry_id";--> statement-breakpoint
ALTER TABLE "paid_time" ALTER COLUMN "assistant_id" SET NOT NULL, ALTER COLUMN "worked_on" SET NOT NULL;--> statement-breakpoint
CREATE INDEX "clients_leads_index" ON "clients" USING btree ("created_at") WHERE "clients"."source" <> 'import';--> statement-breakpoint
CREATE INDEX "time_entries_work_index" ON "time_entries" USING btree ("assistant_id","worked_on","agency_on","client_id","minutes","approved_at");--> statement-breakpoint
CREATE INDEX "paid_time_rates_index" ON "paid_time" USING btree ("assistant_id","worked_on","cents_per_hour");