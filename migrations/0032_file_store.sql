CREATE TABLE "file_pieces" (
	"file_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"content" "bytea" NOT NULL,
	CONSTRAINT "file_pieces_file_id_position_pk" PRIMARY KEY("file_id","position")
);--> statement-breakpoint
CREATE TABLE "files" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"size_bytes" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);--> statement-breakpoint
-- Most uploads are compressed already, so trying again would only cost time.
ALTER TABLE "file_pieces" ALTER COLUMN "content" SET STORAGE EXTERNAL;--> statement-breakpoint
INSERT INTO "files" SELECT "application_id", length("content"), now() FROM "application_cvs";--> statement-breakpoint
INSERT INTO "file_pieces" SELECT "application_id", piece, substring("content" FROM piece * 262144 + 1 FOR 262144)
	FROM "application_cvs", generate_series(0, (length("content") + 262143) / 262144 - 1) AS piece;--> statement-breakpoint
-- Changing the type writes the table anew, which frees the old bytes. Dropping the column would not.
ALTER TABLE "application_cvs" ALTER COLUMN "content" TYPE uuid USING "application_id";--> statement-breakpoint
ALTER TABLE "application_cvs" RENAME COLUMN "content" TO "file_id";--> statement-breakpoint
INSERT INTO "files" SELECT "id", length("webp"), now() FROM "assistant_photos";--> statement-breakpoint
INSERT INTO "file_pieces" SELECT "id", piece, substring("webp" FROM piece * 262144 + 1 FOR 262144)
	FROM "assistant_photos", generate_series(0, (length("webp") + 262143) / 262144 - 1) AS piece;--> statement-breakpoint
ALTER TABLE "assistant_photos" ALTER COLUMN "webp" TYPE uuid USING "id";--> statement-breakpoint
ALTER TABLE "assistant_photos" RENAME COLUMN "webp" TO "file_id";--> statement-breakpoint
INSERT INTO "files" SELECT "id", length("content"), now() FROM "lesson_attachments";--> statement-breakpoint
INSERT INTO "file_pieces" SELECT "id", piece, substring("content" FROM piece * 262144 + 1 FOR 262144)
	FROM "lesson_attachments", generate_series(0, (length("content") + 262143) / 262144 - 1) AS piece;--> statement-breakpoint
ALTER TABLE "lesson_attachments" ALTER COLUMN "content" TYPE uuid USING "id";--> statement-breakpoint
ALTER TABLE "lesson_attachments" RENAME COLUMN "content" TO "file_id";--> statement-breakpoint
INSERT INTO "files" SELECT "id", length("small"), now() FROM "site_images";--> statement-breakpoint
INSERT INTO "file_pieces" SELECT "id", piece, substring("small" FROM piece * 262144 + 1 FOR 262144)
	FROM "site_images", generate_series(0, (length("small") + 262143) / 262144 - 1) AS piece;--> statement-breakpoint
ALTER TABLE "site_images" ALTER COLUMN "small" TYPE uuid USING "id";--> statement-breakpoint
ALTER TABLE "site_images" RENAME COLUMN "small" TO "small_file_id";--> statement-breakpoint
INSERT INTO "files" SELECT md5("id"::text)::uuid, length("large"), now() FROM "site_images";--> statement-breakpoint
INSERT INTO "file_pieces" SELECT md5("id"::text)::uuid, piece, substring("large" FROM piece * 262144 + 1 FOR 262144)
	FROM "site_images", generate_series(0, (length("large") + 262143) / 262144 - 1) AS piece;--> statement-breakpoint
ALTER TABLE "site_images" ALTER COLUMN "large" TYPE uuid USING md5("id"::text)::uuid;--> statement-breakpoint
ALTER TABLE "site_images" RENAME COLUMN "large" TO "large_file_id";--> statement-breakpoint
ALTER TABLE "file_pieces" ADD CONSTRAINT "file_pieces_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "application_cvs" ADD CONSTRAINT "application_cvs_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assistant_photos" ADD CONSTRAINT "assistant_photos_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_images" ADD CONSTRAINT "site_images_small_file_id_files_id_fk" FOREIGN KEY ("small_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "site_images" ADD CONSTRAINT "site_images_large_file_id_files_id_fk" FOREIGN KEY ("large_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lesson_attachments" ADD CONSTRAINT "lesson_attachments_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;
