export { AuditLog as default } from "~/features/audit/ui/log/audit-log";
