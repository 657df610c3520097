import { Dashboard } from "~/features/insights/ui/dashboard";

export default function DashboardRoute() {
  return <Dashboard />;
}
