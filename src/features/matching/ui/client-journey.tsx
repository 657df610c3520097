export function ClientJourney({ clientId }: { clientId: string }) {
  return <div hidden data-client={clientId} />;
}
