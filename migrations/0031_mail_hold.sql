CREATE TABLE "mail_hold" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"reason" text NOT NULL,
	"settings_mark" text NOT NULL,
	"failures" integer NOT NULL,
	"since" timestamp (3) with time zone NOT NULL,
	"retry_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "mail_hold_is_single" CHECK ("mail_hold"."id")
);
