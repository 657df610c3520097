CREATE TABLE "unread_mail_choices" (
	"person_id" uuid PRIMARY KEY NOT NULL,
	"client_id" uuid,
	"pace" text NOT NULL,
	"daily_hour" integer NOT NULL,
	"has_quiet_hours" boolean NOT NULL,
	"quiet_from_hour" integer NOT NULL,
	"quiet_until_hour" integer NOT NULL,
	"time_zone" text,
	CONSTRAINT "unread_mail_choices_pace" CHECK ("unread_mail_choices"."pace" in ('instant', 'daily', 'none')),
	CONSTRAINT "unread_mail_choices_quiet_ends" CHECK ("unread_mail_choices"."quiet_from_hour" <> "unread_mail_choices"."quiet_until_hour")
);
--> statement-breakpoint
CREATE TABLE "unread_mails" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"mail_id" uuid NOT NULL,
	"person_id" uuid NOT NULL,
	"client_id" uuid,
	"comment_ids" uuid[] NOT NULL
);
--> statement-breakpoint
ALTER TABLE "client_tokens" ADD COLUMN "colleague_id" uuid;--> statement-breakpoint
ALTER TABLE "colleagues" ADD COLUMN "held_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "colleagues" ADD COLUMN "time_zone" text;--> statement-breakpoint
ALTER TABLE "unread_mail_choices" ADD CONSTRAINT "unread_mail_choices_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unread_mails" ADD CONSTRAINT "unread_mails_mail_id_outbox_id_fk" FOREIGN KEY ("mail_id") REFERENCES "public"."outbox"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unread_mails" ADD CONSTRAINT "unread_mails_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "unread_mail_choices_client_id_index" ON "unread_mail_choices" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "unread_mails_mail_id_index" ON "unread_mails" USING btree ("mail_id");--> statement-breakpoint
CREATE INDEX "unread_mails_person_id_index" ON "unread_mails" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "unread_mails_client_id_index" ON "unread_mails" USING btree ("client_id");--> statement-breakpoint
ALTER TABLE "client_tokens" ADD CONSTRAINT "client_tokens_colleague_id_colleagues_id_fk" FOREIGN KEY ("colleague_id") REFERENCES "public"."colleagues"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "client_tokens_colleague_id_index" ON "client_tokens" USING btree ("colleague_id");