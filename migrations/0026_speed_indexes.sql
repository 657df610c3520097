DROP INDEX "time_entries_client_id_agency_on_index";--> statement-breakpoint
DROP INDEX "ratings_client_id_index";--> statement-breakpoint
CREATE INDEX "clients_counted_index" ON "clients" USING btree ("stage","priority","source") WHERE "clients"."archived_at" is null;--> statement-breakpoint
CREATE INDEX "enquiries_kind_source_index" ON "enquiries" USING btree ("kind","source");--> statement-breakpoint
CREATE INDEX "time_entries_usage_index" ON "time_entries" USING btree ("client_id","agency_on","minutes","approved_at");--> statement-breakpoint
CREATE INDEX "ratings_client_id_rated_at_index" ON "ratings" USING btree ("client_id","rated_at");--> statement-breakpoint
CREATE INDEX "audit_entries_action_index" ON "audit_entries" USING btree ("action");