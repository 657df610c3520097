export function ClientCheckIns({ clientId }: { clientId: string }) {
  return <div hidden data-client={clientId} />;
}
