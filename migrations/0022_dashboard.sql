CREATE TABLE "capacity_days" (
	"day" date PRIMARY KEY NOT NULL,
	"available_hours" integer NOT NULL,
	"placed_hours" integer NOT NULL,
	"free_hours" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "digests" (
	"day" date PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "promise_warnings" (
	"key" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "snoozes" (
	"key" text PRIMARY KEY NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL
);
