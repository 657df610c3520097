CREATE TABLE "email_changes" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"email" text NOT NULL,
	"token_hash" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "email_changes_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "merged_clients" (
	"former_id" uuid PRIMARY KEY NOT NULL,
	"client_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "request_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"fingerprint" text NOT NULL,
	"answer" text,
	"mentioned_ids" uuid[] DEFAULT '{}' NOT NULL,
	"held_until" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "sign_in_policy" ADD COLUMN "requires_two_step_of_assistants" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "access_level" text DEFAULT 'full' NOT NULL;--> statement-breakpoint
ALTER TABLE "activities" ADD COLUMN "shows_money" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "activities" ADD COLUMN "edited_by_id" uuid;--> statement-breakpoint
ALTER TABLE "activities" ADD COLUMN "edited_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "clients" ADD COLUMN "responsible_id" uuid;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "needs" text;--> statement-breakpoint
ALTER TABLE "email_changes" ADD CONSTRAINT "email_changes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "merged_clients" ADD CONSTRAINT "merged_clients_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "merged_clients_client_id_index" ON "merged_clients" USING btree ("client_id");--> statement-breakpoint
ALTER TABLE "activities" ADD CONSTRAINT "activities_edited_by_id_users_id_fk" FOREIGN KEY ("edited_by_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clients" ADD CONSTRAINT "clients_responsible_id_users_id_fk" FOREIGN KEY ("responsible_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_access_level" CHECK ("users"."access_level" in ('full', 'operations', 'bookkeeping'));--> statement-breakpoint
UPDATE "activities" SET "shows_money" = true
WHERE NOT "is_handwritten" AND "type" = 'other' AND (
  "description" ~ ' a month for \$' OR "description" ~ '^(Ordered on the site as|Payment received\.|Paid\.) '
);--> statement-breakpoint
UPDATE "notifications" SET "needs" = CASE
  WHEN "type" IN ('backup_failed', 'mail_failed') THEN 'administration'
  WHEN "link" LIKE '/admin/pay%' OR "type" = 'payout_changed' THEN 'pay'
  WHEN "link" LIKE '%tab=billing%' OR "type" IN ('offer_accepted', 'agreement_renewed', 'renewal_open') THEN 'billing'
  ELSE 'clients' END
WHERE "link" LIKE '/admin%';
