export function ClientHours({ clientId }: { clientId: string }) {
  return <div hidden data-client={clientId} />;
}
