CREATE TABLE "charge_attempts" (
	"id" text PRIMARY KEY NOT NULL,
	"client_id" uuid NOT NULL,
	"invoice_id" uuid NOT NULL,
	"consent_id" uuid NOT NULL,
	"amount_cents" integer NOT NULL,
	"status" text NOT NULL,
	"reason" text,
	"needs_authentication" boolean DEFAULT false NOT NULL,
	"can_retry" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "charge_attempts_status" CHECK ("charge_attempts"."status" in ('pending', 'processing', 'paid', 'declined', 'abandoned'))
);
--> statement-breakpoint
CREATE TABLE "consents" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"agreement_id" uuid,
	"order_id" uuid,
	"customer_id" text NOT NULL,
	"payment_method_id" text NOT NULL,
	"label" text,
	"text" text NOT NULL,
	"covers_last_invoice" boolean NOT NULL,
	"given_at" timestamp (3) with time zone NOT NULL,
	"ended_at" timestamp (3) with time zone,
	"is_to_detach" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE "checkouts" DROP CONSTRAINT "checkouts_pay_one_thing";--> statement-breakpoint
ALTER TABLE "payment_problems" DROP CONSTRAINT "payment_problems_kind";--> statement-breakpoint
DROP INDEX "subscriptions_one_live";--> statement-breakpoint
DROP INDEX "checkouts_one_at_a_time";--> statement-breakpoint
ALTER TABLE "payment_problems" ALTER COLUMN "client_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "checkouts" ADD COLUMN "agreement_id" uuid;--> statement-breakpoint
ALTER TABLE "checkouts" ADD COLUMN "consent_text" text;--> statement-breakpoint
ALTER TABLE "stripe_account" ADD COLUMN "restores_checked" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "stripe_customers" ADD COLUMN "gone_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD COLUMN "bills_before" date;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD COLUMN "compared_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD COLUMN "needs_review" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD COLUMN "decision" jsonb;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD COLUMN "handed_over_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD COLUMN "leftovers" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD COLUMN "cleared_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "charges" ADD COLUMN "period_ends_on" date;--> statement-breakpoint
ALTER TABLE "invoices" ADD COLUMN "is_concession" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "invoices" ADD COLUMN "replaces_id" uuid;--> statement-breakpoint
ALTER TABLE "invoices" ADD COLUMN "consent_scope" text;--> statement-breakpoint
ALTER TABLE "invoices" ADD COLUMN "charge_due_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "payment_problems" ADD COLUMN "detail" text;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "conceded_cents" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "fee_cents" integer;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "fee_asked_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "payments" ADD COLUMN "is_test" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "charge_attempts" ADD CONSTRAINT "charge_attempts_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "charge_attempts" ADD CONSTRAINT "charge_attempts_invoice_id_invoices_id_fk" FOREIGN KEY ("invoice_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "charge_attempts" ADD CONSTRAINT "charge_attempts_consent_id_consents_id_fk" FOREIGN KEY ("consent_id") REFERENCES "public"."consents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "consents" ADD CONSTRAINT "consents_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "consents" ADD CONSTRAINT "consents_agreement_id_agreements_id_fk" FOREIGN KEY ("agreement_id") REFERENCES "public"."agreements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "consents" ADD CONSTRAINT "consents_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "charge_attempts_one_at_a_time" ON "charge_attempts" USING btree ("invoice_id") WHERE "charge_attempts"."status" in ('pending', 'processing');--> statement-breakpoint
CREATE INDEX "charge_attempts_client_id_index" ON "charge_attempts" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "charge_attempts_invoice_id_index" ON "charge_attempts" USING btree ("invoice_id");--> statement-breakpoint
CREATE INDEX "charge_attempts_consent_id_index" ON "charge_attempts" USING btree ("consent_id");--> statement-breakpoint
CREATE UNIQUE INDEX "consents_one_standing" ON "consents" USING btree ("agreement_id") WHERE "consents"."ended_at" is null;--> statement-breakpoint
CREATE INDEX "consents_client_id_index" ON "consents" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "consents_agreement_id_index" ON "consents" USING btree ("agreement_id");--> statement-breakpoint
CREATE INDEX "consents_order_id_index" ON "consents" USING btree ("order_id");--> statement-breakpoint
ALTER TABLE "checkouts" ADD CONSTRAINT "checkouts_agreement_id_agreements_id_fk" FOREIGN KEY ("agreement_id") REFERENCES "public"."agreements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_replaces_id_invoices_id_fk" FOREIGN KEY ("replaces_id") REFERENCES "public"."invoices"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "invoices_to_charge_index" ON "invoices" USING btree ("charge_due_at") WHERE "invoices"."charge_due_at" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "checkouts_one_at_a_time" ON "checkouts" USING btree (coalesce("order_id", "invoice_id", "agreement_id")) WHERE "checkouts"."status" in ('open', 'processing');--> statement-breakpoint
-- A card that was saved, and that no subscription came to charge, keeps its consent in the words it was given in.
INSERT INTO consents (client_id, agreement_id, order_id, customer_id, payment_method_id, text, covers_last_invoice, given_at)
SELECT DISTINCT ON (coalesce(agreements.id, checkouts.id))
  checkouts.client_id, agreements.id, orders.id, checkouts.customer_id, checkouts.payment_method_id,
  'This payment method is saved, and pays for each later month and any extra hours until your agreement ends.', false, checkouts.created_at
FROM checkouts
LEFT JOIN invoices ON invoices.id = checkouts.invoice_id
LEFT JOIN orders ON orders.id = checkouts.order_id OR orders.invoice_id = checkouts.invoice_id
LEFT JOIN agreements ON agreements.id = coalesce(invoices.agreement_id, (SELECT agreement_id FROM charges WHERE order_id = orders.id LIMIT 1))
WHERE checkouts.status = 'paid' AND checkouts.payment_method_id IS NOT NULL AND checkouts.customer_id IS NOT NULL
  AND (agreements.id IS NULL AND orders.id IS NOT NULL OR agreements.status = 'accepted' AND agreements.pay_method = 'stripe')
  AND NOT EXISTS (
    SELECT FROM subscriptions WHERE agreement_id = agreements.id AND status <> 'starting'
      AND (checkout_id = checkouts.id OR subscriptions.created_at > checkouts.created_at))
ORDER BY coalesce(agreements.id, checkouts.id), checkouts.created_at DESC;--> statement-breakpoint
-- Stripe knows which of the pages that are still open save a card. Those showed these words.
UPDATE checkouts SET consent_text = 'This payment method is saved, and pays for each later month and any extra hours until your agreement ends.'
WHERE status IN ('open', 'processing') OR payment_method_id IS NOT NULL;--> statement-breakpoint
-- A subscription that has ended needs no hand-over. It billed the periods whose middle came before its last renewal date.
UPDATE subscriptions SET handed_over_at = ended_at, bills_before = (coalesce(renews_at, ended_at) AT TIME ZONE 'UTC')::date + 14
WHERE ended_at IS NOT NULL;--> statement-breakpoint
UPDATE subscriptions SET bills_before = bills_from, cleared_at = ended_at WHERE status = 'refused';--> statement-breakpoint
-- The months that a subscription charged for, with their corrections, become a kind of their own.
UPDATE charges SET kind = 'subscription'
WHERE kind = 'plan' AND (
  SELECT first.stripe_id NOT LIKE 'ii\_%' FROM charges first
  WHERE first.agreement_id = charges.agreement_id AND first.period_starts_on = charges.period_starts_on AND first.kind = 'plan'
  ORDER BY first.revision LIMIT 1);--> statement-breakpoint
UPDATE invoices SET is_concession = true
WHERE kind = 'credit_note' AND lines -> 0 ->> 'description' NOT LIKE 'The rest of credit note %'
  AND NOT EXISTS (SELECT FROM charges WHERE invoice_id = invoices.id);--> statement-breakpoint
-- What was refunded on one of Stripe's invoices, beyond what had been credited by then, was goodwill.
UPDATE payments SET conceded_cents = least(-amount_cents, greatest(0,
  (SELECT -sum(earlier.amount_cents) FROM payments earlier
    WHERE earlier.invoice_id = payments.invoice_id AND earlier.amount_cents < 0
      AND (earlier.recorded_at, earlier.id) <= (payments.recorded_at, payments.id)
      AND (earlier.id = payments.id OR EXISTS (
        SELECT FROM invoices note WHERE note.credits_id = payments.invoice_id AND note.issued_at <= earlier.recorded_at)))
  + (SELECT coalesce(sum(total_cents), 0) FROM invoices note
    WHERE note.credits_id = payments.invoice_id AND note.voided_at IS NULL AND note.issued_at <= payments.recorded_at)))
WHERE amount_cents < 0 AND invoice_id IN (SELECT id FROM invoices WHERE stripe_id IS NOT NULL);--> statement-breakpoint
UPDATE invoices SET credited_cents = credited_cents + conceded.cents,
  refund_due_cents = CASE WHEN voided_at IS NOT NULL THEN refund_due_cents ELSE greatest(0, least(paid_cents - refunded_cents,
    paid_cents - refunded_cents - (total_cents - credited_cents - conceded.cents - offset_cents))) END
FROM (SELECT invoice_id, sum(conceded_cents) AS cents FROM payments WHERE conceded_cents > 0 GROUP BY invoice_id) conceded
WHERE conceded.invoice_id = invoices.id;--> statement-breakpoint
-- These may have been paid outside Stripe, so they are read again.
UPDATE invoices SET mirrored_at = NULL WHERE stripe_id IS NOT NULL AND offset_cents > 0;--> statement-breakpoint
-- The owner was told to settle the days after such an ending in the old books, so they are not credited again.
UPDATE agreements SET paid_until = ends_on WHERE status = 'ended' AND ends_on < paid_until;--> statement-breakpoint
UPDATE agreements SET paid_until = NULL WHERE status = 'withdrawn';--> statement-breakpoint
INSERT INTO stripe_account (restores_checked) SELECT count(*) FROM restores HAVING count(*) > 0
ON CONFLICT (id) DO UPDATE SET restores_checked = excluded.restores_checked;--> statement-breakpoint
-- Time that an adjustment moved to other work belongs to the entry that it came from.
UPDATE time_entries moved SET corrects_id = (
  SELECT taken.corrects_id FROM time_entries taken
  WHERE taken.assistant_id = moved.assistant_id AND taken.worked_on = moved.worked_on AND taken.kind = 'adjustment'
    AND taken.created_at = moved.created_at AND taken.minutes < 0 AND taken.corrects_id <> moved.id
  ORDER BY taken.agency_on LIMIT 1)
WHERE kind = 'adjustment' AND corrects_id IS NULL AND minutes > 0;--> statement-breakpoint
ALTER TABLE "checkouts" DROP COLUMN "customer_id";--> statement-breakpoint
ALTER TABLE "checkouts" DROP COLUMN "payment_method_id";--> statement-breakpoint
ALTER TABLE "subscriptions" DROP COLUMN "instructions";--> statement-breakpoint
ALTER TABLE "subscriptions" DROP COLUMN "adopted_price_cents";--> statement-breakpoint
ALTER TABLE "subscriptions" DROP COLUMN "status";--> statement-breakpoint
ALTER TABLE "subscriptions" DROP COLUMN "price_cents";--> statement-breakpoint
ALTER TABLE "subscriptions" DROP COLUMN "renews_at";--> statement-breakpoint
ALTER TABLE "subscriptions" DROP COLUMN "cancels_at";--> statement-breakpoint
ALTER TABLE "subscriptions" DROP COLUMN "ended_at";--> statement-breakpoint
ALTER TABLE "subscriptions" DROP COLUMN "mirrored_at";--> statement-breakpoint
ALTER TABLE "invoices" ADD CONSTRAINT "invoices_replacesId_unique" UNIQUE("replaces_id");--> statement-breakpoint
ALTER TABLE "checkouts" ADD CONSTRAINT "checkouts_pay_one_thing" CHECK (num_nonnulls("checkouts"."order_id", "checkouts"."invoice_id", "checkouts"."agreement_id") = 1);--> statement-breakpoint
ALTER TABLE "payment_problems" ADD CONSTRAINT "payment_problems_kind" CHECK ("payment_problems"."kind" in ('failed_payment', 'dispute', 'refusal', 'unknown_payment', 'test_payment', 'stripe_credit'));