CREATE TABLE "blueprints" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"task_ids" text[] NOT NULL,
	"saved_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "tasks" ADD COLUMN "starter" text;--> statement-breakpoint
ALTER TABLE "blueprints" ADD CONSTRAINT "blueprints_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "blueprints_client_id_index" ON "blueprints" USING btree ("client_id");--> statement-breakpoint
-- Earlier blueprints were kept only in words, in which each task is known by its original name.
INSERT INTO "blueprints" ("id", "client_id", "task_ids", "saved_at")
SELECT gen_random_uuid(), plan.client_id, array_agg(task.id ORDER BY strpos(plan.words, '. ' || task.name || ': ')), plan.saved_at
FROM (
  SELECT e.client_id, a.blueprint AS words, e.received_at AS saved_at
  FROM "assessments" a JOIN "enquiries" e ON e.id = a.id WHERE a.blueprint IS NOT NULL AND NOT e.is_spam
  UNION
  SELECT client_id, description, created_at FROM "activities" WHERE description LIKE 'Asked for the Delegation Blueprint by email:%'
) plan
JOIN (VALUES
  ('inbox', 'Sorting email and routine replies'),
  ('followUps', 'Following up on leads and proposals'),
  ('scheduling', 'Booking and moving meetings'),
  ('travel', 'Planning travel'),
  ('meetingNotes', 'Meeting prep and notes'),
  ('support', 'Answering customer questions'),
  ('onboarding', 'Welcoming new clients'),
  ('refunds', 'Refunds, returns and complaints'),
  ('captions', 'Writing posts and making graphics'),
  ('newsletter', 'Newsletters and blog articles'),
  ('posting', 'Scheduling posts and answering comments'),
  ('campaigns', 'Coordinating launches and ads'),
  ('reports', 'Pulling numbers for reports'),
  ('invoices', 'Invoices, receipts and late payers'),
  ('vendors', 'Chasing vendors and contractors'),
  ('research', 'Research and one-off projects')
) task (id, name) ON strpos(plan.words, '. ' || task.name || ': ') > 0
GROUP BY plan.client_id, plan.words, plan.saved_at;
