export function ClientAgreement({ clientId }: { clientId: string }) {
  return <div hidden data-client={clientId} />;
}
