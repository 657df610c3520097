CREATE TABLE "check_ins" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"placement_id" uuid NOT NULL,
	"due_on" date,
	"token_hash" text,
	"asked_at" timestamp (3) with time zone NOT NULL,
	"closes_at" timestamp (3) with time zone NOT NULL,
	"rating_id" uuid,
	"recorded_by_id" uuid,
	"followed_up_at" timestamp (3) with time zone,
	CONSTRAINT "check_ins_tokenHash_unique" UNIQUE("token_hash"),
	CONSTRAINT "check_ins_one_per_date" UNIQUE("placement_id","due_on")
);
--> statement-breakpoint
CREATE TABLE "covers" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"client_id" uuid NOT NULL,
	"time_off_id" uuid,
	"covered_id" uuid NOT NULL,
	"stand_in_id" uuid,
	"starts_on" date NOT NULL,
	"ends_on" date NOT NULL,
	"arranged_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "covers_one_per_absence" UNIQUE("time_off_id","covered_id")
);
--> statement-breakpoint
ALTER TABLE "check_ins" ADD CONSTRAINT "check_ins_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "check_ins" ADD CONSTRAINT "check_ins_placement_id_placements_id_fk" FOREIGN KEY ("placement_id") REFERENCES "public"."placements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "check_ins" ADD CONSTRAINT "check_ins_rating_id_ratings_id_fk" FOREIGN KEY ("rating_id") REFERENCES "public"."ratings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "check_ins" ADD CONSTRAINT "check_ins_recorded_by_id_users_id_fk" FOREIGN KEY ("recorded_by_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "covers" ADD CONSTRAINT "covers_client_id_clients_id_fk" FOREIGN KEY ("client_id") REFERENCES "public"."clients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "covers" ADD CONSTRAINT "covers_time_off_id_time_off_id_fk" FOREIGN KEY ("time_off_id") REFERENCES "public"."time_off"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "covers" ADD CONSTRAINT "covers_covered_id_placements_id_fk" FOREIGN KEY ("covered_id") REFERENCES "public"."placements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "covers" ADD CONSTRAINT "covers_stand_in_id_placements_id_fk" FOREIGN KEY ("stand_in_id") REFERENCES "public"."placements"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "check_ins_client_id_asked_at_index" ON "check_ins" USING btree ("client_id","asked_at");--> statement-breakpoint
CREATE INDEX "check_ins_rating_id_index" ON "check_ins" USING btree ("rating_id");--> statement-breakpoint
CREATE INDEX "covers_client_id_index" ON "covers" USING btree ("client_id");--> statement-breakpoint
CREATE INDEX "covers_covered_id_index" ON "covers" USING btree ("covered_id");--> statement-breakpoint
CREATE INDEX "covers_stand_in_id_index" ON "covers" USING btree ("stand_in_id");