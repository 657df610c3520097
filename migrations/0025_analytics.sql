ALTER TABLE "site_visits" DROP CONSTRAINT "site_visits_day_landing_page_source_pk";--> statement-breakpoint
ALTER TABLE "site_visits" ADD COLUMN "campaign" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "capacity_days" DROP COLUMN "available_hours";--> statement-breakpoint
ALTER TABLE "capacity_days" DROP COLUMN "placed_hours";--> statement-breakpoint
ALTER TABLE "site_visits" ADD CONSTRAINT "site_visits_once" UNIQUE("day","landing_page","source","campaign");