import { usePageForm, PageForm } from "~/ui/site/my/form";

type PayButtonProps = {
  label: string;
  look?: "ink" | "outline";
  /** Gives Stripe's address, or none where it sends an invoice instead. */
  start: () => Promise<{ url: string | null }>;
};

export function PayButton({ start, ...button }: PayButtonProps) {
  const form = usePageForm({
    values: {},
    submit: () => start(),
    onSaved: ({ url }) => url && location.assign(url),
  });
  return <PageForm form={form} {...button} />;
}
