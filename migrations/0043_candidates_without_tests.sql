ALTER TABLE "candidates" DROP CONSTRAINT "candidates_test_score";--> statement-breakpoint
ALTER TABLE "candidates" DROP COLUMN "test_task";--> statement-breakpoint
ALTER TABLE "candidates" DROP COLUMN "test_set_at";--> statement-breakpoint
ALTER TABLE "candidates" DROP COLUMN "test_score";--> statement-breakpoint
ALTER TABLE "candidates" DROP COLUMN "test_notes";