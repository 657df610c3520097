export { AuditLog as default } from "~/features/accounts/ui/audit-log";
