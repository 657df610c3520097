export function ClientBilling({ clientId }: { clientId: string }) {
  return <div hidden data-client={clientId} />;
}
