export function ViewInStripeButton({ clientId }: { clientId: string }) {
  return <div hidden data-client={clientId} />;
}
