CREATE TABLE "backup_copies" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"night" date NOT NULL,
	"bucket_url" text NOT NULL,
	"recipient" text NOT NULL,
	"first_tried_at" timestamp (3) with time zone NOT NULL,
	"held_until" timestamp (3) with time zone,
	"object_name" text,
	"upload_id" text,
	"finished_at" timestamp (3) with time zone,
	"problem" text,
	CONSTRAINT "backup_copies_once" UNIQUE("night","bucket_url","recipient")
);
--> statement-breakpoint
CREATE TABLE "backup_storage" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"endpoint" text NOT NULL,
	"region" text NOT NULL,
	"bucket" text NOT NULL,
	"access_key_id" text NOT NULL,
	"encrypted_secret" text NOT NULL,
	CONSTRAINT "backup_storage_is_one_row" CHECK ("backup_storage"."id")
);
--> statement-breakpoint
CREATE TABLE "recovery_key" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"recipient" text NOT NULL,
	"confirmed_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "recovery_key_is_one_row" CHECK ("recovery_key"."id")
);
--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "opens_account" boolean DEFAULT false NOT NULL;