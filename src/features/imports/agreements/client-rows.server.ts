import type { Agreement } from "~/features/agreements/index.server";
import {
  describePlan,
  isOffer,
  isRunning,
  payMethodLabels,
  weeklyHoursOf,
} from "~/features/agreements/model";
import { termEndOf, termsOn } from "~/features/agreements/schedule";
import { isInactive } from "~/features/assistants/model";
import { stageLabels } from "~/features/clients/model";
import { formatHours } from "~/features/hours/duration";
import {
  ASSISTANTS_PER_CLIENT,
  isActive,
  isHold,
  overbookingOf,
  weekly,
} from "~/features/placements/model";
import { formatPrice } from "~/platform/money";
import { addDays } from "~/platform/time/dates";
import { formatCalendarDate } from "~/platform/time/format";
import type { Books, KnownAssistant, KnownClient } from "../records/books.server";
import { clientLabel } from "../records/names.server";
import { factsOf, type ReadRow, settle } from "../records/planned-row";
import { type Draft, draftAgreement, Unfit } from "./draft-agreement";
import type { AgreementValues } from "./read-agreements";
import type { NewService } from "./write-agreements.server";

export type AgreementRow = ReadRow<AgreementValues>;
export type Matched = { row: AgreementRow; client: KnownClient; assistant: KnownAssistant | null };
type Service = Awaited<ReturnType<Books["findService"]>>;

const firstBillOn = ({ paidUntil, startsOn }: Draft) =>
  paidUntil ? addDays(paidUntil, 1) : startsOn;
export const isDueNow = (draft: Draft, today: string) =>
  draft.payMethod === "invoice" && firstBillOn(draft) <= today;

function agreementFacts(draft: Draft) {
  const { plan, startsOn, termMonths, openingRolloverMinutes, payMethod } = draft;
  return {
    Plan: describePlan(plan),
    Since: formatCalendarDate(startsOn),
    "Term ends": formatCalendarDate(termEndOf(startsOn, termMonths)),
    "Next bill": formatCalendarDate(firstBillOn(draft)),
    Pays: payMethodLabels[payMethod],
    "Rolled over": `${formatHours(openingRolloverMinutes)} (cap ${plan.rolloverCapHours} h)`,
    "Extra hour": formatPrice(plan.overageCentsPerHour),
  };
}

/** One client's rows: the first gives her agreement, and each may place an assistant. */
export class ClientRows {
  private readonly current: Agreement | undefined;
  private readonly hasEnded: boolean;
  /** Whom she has, or has had: someone whose placement was ended here is not placed again. */
  private readonly placedIds: Set<string>;
  private teamSize: number;
  private first: AgreementRow | undefined;
  draft: Draft | undefined;

  constructor(
    private readonly rows: Matched[],
    { agreements, placements }: Service,
    private readonly books: Books,
    private readonly addedHours: Map<string, number>,
  ) {
    this.current = agreements.find((one) => isOffer(one) || isRunning(one));
    this.hasEnded = !this.current && agreements.some(({ movedInOn }) => movedInOn);
    const own = placements.filter((one) => !one.coversId && !isHold(one));
    const team = own.filter(isActive);
    this.placedIds = new Set((this.current ? own : team).map(({ assistantId }) => assistantId));
    this.teamSize = team.length;
  }

  decide(): void {
    for (const one of this.rows) {
      try {
        if (this.hasEnded)
          settle(one.row, "skipped", "Her agreement was moved in, and has ended since.");
        else this.decideRow(one);
      } catch (error) {
        if (!(error instanceof Unfit)) throw error;
        settle(one.row, "refused", error.message);
      }
    }
  }

  private decideRow(one: Matched) {
    const { row, client, assistant } = one;
    if (isOffer(this.current)) throw new Unfit("She has an open offer. Withdraw it first.");

    const draft = this.current || this.draft ? undefined : this.begin(one);
    if (!draft) this.compare(row);
    const terms =
      draft ??
      this.draft ??
      (this.current && { ...this.current, plan: termsOn(this.current, this.books.today) });
    const placement = assistant && terms && this.place(row, assistant, terms.plan.hoursPerMonth);
    if (draft) [this.draft, this.first] = [draft, row];
    if (!terms || (!draft && !placement)) {
      settle(
        row,
        "skipped",
        this.first ? `The same as row ${this.first.number}.` : "Her agreement is here already.",
      );
      return;
    }

    if (!draft && this.first && row.values.priceCents !== null) {
      row.warnings.push(
        `It repeats the plan of row ${this.first.number}, which she pays once. If she pays for both, put the sum in that row.`,
      );
    }
    row.reason = draft ? "New agreement." : "Another assistant for her agreement.";
    row.work = {
      clientId: client.id,
      draft: draft ?? null,
      placement: placement ? { ...placement, startsOn: terms.startsOn } : null,
    } satisfies NewService;
    row.describe = () => ({
      title: clientLabel(client),
      subtitle: client.businessName ?? "",
      isArchived: client.isArchived,
      facts: factsOf({
        ...(draft && agreementFacts(draft)),
        [draft ? "Assistant" : "Another assistant"]:
          placement && `${assistant.name}, ${weekly(placement.hoursPerWeek)}`,
      }),
    });
  }

  private begin({ row, client, assistant }: Matched): Draft {
    const warn = (warning: string) => void row.warnings.push(warning);
    if (!row.values.hoursPerMonth && this.rows.length > 1) {
      throw new Unfit("She has several rows, so the first needs her hours a month.");
    }
    const draft = draftAgreement(row.values, { ...this.books, warn });
    if (client.stage === "churned" || client.stage === "paused") {
      warn(`Her stage is ${stageLabels[client.stage]}, and becomes Active.`);
    }
    if (client.emails.length === 0)
      warn("She has no email address, so no invoice can be mailed to her.");
    if (!assistant && this.teamSize === 0) warn("It names no assistant. Place one from her page.");
    if (isDueNow(draft, this.books.today)) {
      warn(
        `Her month from ${formatCalendarDate(firstBillOn(draft))} is unpaid, so its invoice will be mailed to her within the hour.`,
      );
    }
    return draft;
  }

  /** A client has one agreement, so a further row may repeat it or leave it blank, and no more. */
  private compare({ values, warnings }: AgreementRow) {
    const differs = (held: Partial<Record<keyof AgreementValues, unknown>>) =>
      (["priceCents", "hoursPerMonth", "startsOn", "billingDay", "paidUntil"] as const).some(
        (field) => values[field] !== null && field in held && values[field] !== held[field],
      );
    if (this.first && differs(this.first.values)) {
      throw new Unfit(
        `Row ${this.first.number} gives her another agreement. Put her whole plan in one row, and in this one only her second assistant.`,
      );
    }
    if (
      this.current &&
      differs({ ...this.current.terms[0], billingDay: this.current.billingDay })
    ) {
      warnings.push(
        "Her agreement differs from this row. It stays as it is: change it on her page.",
      );
    }
  }

  private place(
    { values, warnings }: AgreementRow,
    assistant: KnownAssistant,
    hoursPerMonth: number,
  ) {
    if (this.placedIds.has(assistant.id)) return null;
    if (isInactive(assistant)) throw new Unfit(`${assistant.name} is inactive.`);
    if (this.teamSize >= ASSISTANTS_PER_CLIENT)
      throw new Unfit("A client can have two assistants at most.");

    const sharing = new Set([
      ...this.placedIds,
      ...this.rows.flatMap((one) => one.assistant?.id ?? []),
    ]);
    const shares = Math.min(sharing.size, ASSISTANTS_PER_CLIENT);
    const hoursPerWeek = values.hoursPerWeek ?? weeklyHoursOf(hoursPerMonth / shares);
    if (!values.hoursPerWeek && shares > 1)
      warnings.push("She is given half of this client’s hours.");

    const added = this.addedHours.get(assistant.id) ?? 0;
    const overbooking = overbookingOf(
      { ...assistant, placedHours: assistant.placedHours + added },
      hoursPerWeek,
    );
    if (overbooking) warnings.push(`${overbooking} She is placed all the same.`);
    this.addedHours.set(assistant.id, added + hoursPerWeek);
    this.placedIds.add(assistant.id);
    this.teamSize++;
    return { assistantId: assistant.id, hoursPerWeek };
  }
}
