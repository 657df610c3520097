CREATE TABLE "daily_reports" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"assistant_id" uuid NOT NULL,
	"line" text NOT NULL,
	"work" jsonb NOT NULL,
	"counted" jsonb NOT NULL,
	"version" text NOT NULL,
	"sent_at" timestamp (3) with time zone NOT NULL,
	"edited_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "period_notes" (
	"client_id" uuid NOT NULL,
	"starts_on" date NOT NULL,
	"assistant_id" uuid NOT NULL,
	"text" text DEFAULT '' NOT NULL,
	CONSTRAINT "period_notes_client_id_starts_on_assistant_id_pk" PRIMARY KEY("client_id","starts_on","assistant_id")
);
--> statement-breakpoint
CREATE TABLE "period_reports" (
	"client_id" uuid NOT NULL,
	"starts_on" date NOT NULL,
	"sent_at" timestamp (3) with time zone NOT NULL,
	"mail_at" timestamp (3) with time zone,
	"seen_at" timestamp (3) with time zone,
	CONSTRAINT "period_reports_client_id_starts_on_pk" PRIMARY KEY("client_id","starts_on")
);
--> statement-breakpoint
CREATE TABLE "unread_reports" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"report_id" uuid NOT NULL,
	"client_id" uuid NOT NULL,
	"colleague_id" uuid,
	"mail_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "daily_reports" ADD CONSTRAINT "daily_reports_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_reports" ADD CONSTRAINT "daily_reports_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "period_notes" ADD CONSTRAINT "period_notes_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "period_notes" ADD CONSTRAINT "period_notes_assistant_id_assistants_id_fk" FOREIGN KEY ("assistant_id") REFERENCES "public"."assistants"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "period_reports" ADD CONSTRAINT "period_reports_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unread_reports" ADD CONSTRAINT "unread_reports_report_id_daily_reports_id_fk" FOREIGN KEY ("report_id") REFERENCES "public"."daily_reports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unread_reports" ADD CONSTRAINT "unread_reports_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unread_reports" ADD CONSTRAINT "unread_reports_colleague_id_colleagues_id_fk" FOREIGN KEY ("colleague_id") REFERENCES "public"."colleagues"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "daily_reports_client_id_sent_at_id_index" ON "daily_reports" USING btree ("client_id","sent_at","id");--> statement-breakpoint
CREATE INDEX "daily_reports_assistant_id_sent_at_index" ON "daily_reports" USING btree ("assistant_id","sent_at");--> statement-breakpoint
CREATE INDEX "period_reports_mail_at_index" ON "period_reports" USING btree ("mail_at") WHERE "period_reports"."mail_at" is not null;--> statement-breakpoint
CREATE INDEX "unread_reports_report_id_index" ON "unread_reports" USING btree ("report_id");--> statement-breakpoint
CREATE INDEX "unread_reports_client_id_index" ON "unread_reports" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "unread_reports_mail_at_index" ON "unread_reports" USING btree ("mail_at") WHERE "unread_reports"."mail_at" is not null;