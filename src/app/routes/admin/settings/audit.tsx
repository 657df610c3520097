export { AuditLog as default } from "~/features/accounts/ui/audit/audit-log";
