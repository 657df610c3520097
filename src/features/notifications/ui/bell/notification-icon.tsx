import {
  AlarmClock,
  ArrowRightLeft,
  Bell,
  CalendarCheck,
  CalendarClock,
  CalendarOff,
  CircleAlert,
  Clock,
  Contact,
  Download,
  FileSignature,
  GraduationCap,
  ListChecks,
  type LucideIcon,
  MessageSquare,
  Receipt,
  Star,
  UserPlus,
  Users,
  Wallet,
} from "lucide-react";
import { createElement } from "react";
import { kindOf, type NotificationKind } from "../../model";

// The first that fits decides. A type that fits none has the icon of its kind.
const iconsByWords: [RegExp, LucideIcon][] = [
  [/failed|dispute|overdue|overbooked/, CircleAlert],
  [/assessment|call_booked/, CalendarCheck],
  [/^call_|interview/, CalendarClock],
  [/stage|replacement/, ArrowRightLeft],
  [/training|certificate/, GraduationCap],
  [/client_assigned|application/, UserPlus],
  [/time_off|cover/, CalendarOff],
  [/timer|timesheet|hours|week/, Clock],
  [/agreement|renewal|offer|service/, FileSignature],
  [/shortlist|candidate|assistant_needed|holds/, Users],
  [/check_in|rating/, Star],
  [/task|follow_up/, ListChecks],
  [/promise/, AlarmClock],
  [/resource/, Download],
  [/^pay_|payout/, Wallet],
];

const iconsByKind: Record<NotificationKind, LucideIcon> = {
  enquiries: MessageSquare,
  clients: Contact,
  work: Users,
  money: Receipt,
  other: Bell,
};

export function NotificationIcon({ type, className }: { type: string; className: string }) {
  const icon = iconsByWords.find(([words]) => words.test(type))?.[1] ?? iconsByKind[kindOf(type)];
  return createElement(icon, { className });
}
