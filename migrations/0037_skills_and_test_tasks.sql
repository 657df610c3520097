CREATE TABLE "skills" (
	"name" text PRIMARY KEY NOT NULL,
	"position" integer NOT NULL,
	"former_names" text[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "test_task_files" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"test_task_id" uuid NOT NULL,
	"assistant_id" uuid NOT NULL,
	"file_name" text NOT NULL,
	"file_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "test_tasks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"search_id" uuid NOT NULL,
	"assistant_id" uuid NOT NULL,
	"brief" text NOT NULL,
	"set_at" timestamp (3) with time zone NOT NULL,
	"due_at" timestamp (3) with time zone,
	"reminds_at" timestamp (3) with time zone,
	"answer" text DEFAULT '' NOT NULL,
	"answered_at" timestamp (3) with time zone,
	"revised_at" timestamp (3) with time zone,
	"score" integer,
	"notes" text,
	"withdrawn_at" timestamp (3) with time zone,
	CONSTRAINT "test_tasks_score" CHECK ("test_tasks"."score" between 1 and 10)
);
--> statement-breakpoint
ALTER TABLE "applications" ADD COLUMN "tools" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "applications" ADD COLUMN "languages" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "assistants" ADD COLUMN "tools" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "assistants" ADD COLUMN "languages" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "searches" ADD COLUMN "tools" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "searches" ADD COLUMN "languages" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "test_task_files" ADD CONSTRAINT "test_task_files_test_task_id_test_tasks_id_fk" FOREIGN KEY ("test_task_id") REFERENCES "public"."test_tasks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "test_task_files" ADD CONSTRAINT "test_task_files_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "test_task_files" ADD CONSTRAINT "test_task_files_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "test_tasks" ADD CONSTRAINT "test_tasks_search_id_searches_id_fk" FOREIGN KEY ("search_id") REFERENCES "public"."searches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "test_tasks" ADD CONSTRAINT "test_tasks_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "test_task_files_test_task_id_index" ON "test_task_files" USING btree ("test_task_id");--> statement-breakpoint
CREATE UNIQUE INDEX "test_tasks_one_standing" ON "test_tasks" USING btree ("search_id","assistant_id") WHERE "test_tasks"."withdrawn_at" is null;--> statement-breakpoint
CREATE INDEX "test_tasks_search_id_index" ON "test_tasks" USING btree ("search_id");--> statement-breakpoint
CREATE INDEX "test_tasks_assistant_id_index" ON "test_tasks" USING btree ("assistant_id");--> statement-breakpoint
-- These tests were never sent, so they have no deadline.
INSERT INTO "test_tasks" ("search_id", "assistant_id", "brief", "set_at", "score", "notes")
SELECT "search_id", "assistant_id", coalesce("test_task", ''), coalesce("test_set_at", "opened_at"), "test_score", "test_notes"
FROM "candidates" JOIN "searches" ON "searches"."id" = "candidates"."search_id"
WHERE num_nonnulls("test_task", "test_score", "test_notes") > 0;
