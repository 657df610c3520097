CREATE TABLE "day_orders" (
	"assistant_id" uuid PRIMARY KEY NOT NULL,
	"places" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "agency_lines" (
	"assistant_id" uuid PRIMARY KEY NOT NULL,
	"unanswered_since" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "day_orders" ADD CONSTRAINT "day_orders_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agency_lines" ADD CONSTRAINT "agency_lines_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "tasks_due_index" ON "tasks" USING btree ("due_on") WHERE "tasks"."status" in ('todo', 'doing');--> statement-breakpoint
CREATE INDEX "tasks_waiting_index" ON "tasks" USING btree ("moved_at") WHERE "tasks"."status" = 'waiting';--> statement-breakpoint
CREATE INDEX "tasks_unanswered_index" ON "tasks" USING btree ("unanswered_since") WHERE "tasks"."unanswered_since" is not null;