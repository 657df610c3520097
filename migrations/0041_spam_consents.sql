ALTER TABLE "marketing_consents" ADD COLUMN "is_spam" boolean DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE "marketing_consents" SET "is_spam" = true
WHERE "client_id" IN (SELECT "id" FROM "clients" WHERE "is_spam")
  OR "given_at" <= (
    SELECT CASE WHEN "description" = 'Marked as spam' THEN "created_at" END FROM "activities"
    WHERE "activities"."client_id" = "marketing_consents"."client_id"
      AND NOT "is_handwritten" AND "description" IN ('Marked as spam', 'Marked as not spam')
    ORDER BY "activities"."id" DESC LIMIT 1);
