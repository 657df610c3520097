CREATE TABLE "placement_spans" (
	"placement_id" uuid NOT NULL,
	"starts_on" date NOT NULL,
	"ends_on" date,
	"hours_per_week" integer NOT NULL,
	"is_paused" boolean DEFAULT false NOT NULL,
	"is_undivided" boolean DEFAULT false NOT NULL,
	CONSTRAINT "placement_spans_placement_id_starts_on_pk" PRIMARY KEY("placement_id","starts_on")
);
--> statement-breakpoint
ALTER TABLE "placements" DROP CONSTRAINT "placements_status";--> statement-breakpoint
ALTER TABLE "covers" DROP CONSTRAINT "covers_stand_in_id_placements_id_fk";
--> statement-breakpoint
DROP INDEX "placements_ending_index";--> statement-breakpoint
ALTER TABLE "covers" ADD COLUMN "wants_stand_in" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "placements" ADD COLUMN "chosen_starts_on" date;--> statement-breakpoint
ALTER TABLE "placements" ADD COLUMN "hours_set" jsonb;--> statement-breakpoint
ALTER TABLE "placements" ADD COLUMN "is_stopped" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "placement_spans" ADD CONSTRAINT "placement_spans_placement_id_placements_id_fk" FOREIGN KEY ("placement_id") REFERENCES "public"."placements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "covers" ADD CONSTRAINT "covers_stand_in_id_placements_id_fk" FOREIGN KEY ("stand_in_id") REFERENCES "public"."placements"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "renewals" DROP COLUMN "followed_at";--> statement-breakpoint
ALTER TABLE "placements" ADD CONSTRAINT "placements_status" CHECK ("placements"."status" in ('held', 'active', 'ended', 'shelved'));--> statement-breakpoint
UPDATE "placements" SET "chosen_starts_on" = "starts_on",
  "hours_set" = jsonb_build_array(jsonb_build_object(
    'from', greatest("starts_on", current_date), 'hoursPerWeek', "hours_per_week", 'planHours', null));--> statement-breakpoint
ALTER TABLE "placements" ALTER COLUMN "chosen_starts_on" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "placements" ALTER COLUMN "hours_set" SET NOT NULL;--> statement-breakpoint
UPDATE "covers" SET "wants_stand_in" = "stand_in_id" IS NOT NULL;--> statement-breakpoint
-- Each placement is cut at its client's pauses, so that no pause gives access before the first sweep.
INSERT INTO "placement_spans" ("placement_id", "starts_on", "ends_on", "hours_per_week", "is_paused")
SELECT placed.id, lower(span.days), upper(span.days) - 1, placed.hours_per_week, span.is_paused
FROM "placements" placed,
  LATERAL (SELECT datemultirange(daterange(placed.starts_on, placed.ends_on, '[]')) AS days) whole,
  LATERAL (
    SELECT coalesce(range_agg(daterange(pause.starts_on, pause.ends_on, '[]')), '{}') AS days
    FROM "agreement_pauses" pause JOIN "agreements" agreement ON agreement.id = pause.agreement_id
    WHERE agreement.client_id = placed.client_id AND agreement.status = 'accepted') paused,
  LATERAL (
    SELECT unnest(whole.days - paused.days) AS days, false AS is_paused
    UNION ALL SELECT unnest(whole.days * paused.days), true) span
WHERE placed.status <> 'held';
