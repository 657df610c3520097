import { Copy } from "lucide-react";
import { toast } from "sonner";
import { Button } from "~/ui/button";
import { Field, Input } from "~/ui/field";

export function CopyField({ label, value }: { label: string; value: string }) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      toast.success("Copied to clipboard");
    } catch {
      toast.error("This browser would not copy it. Select the address and copy it yourself.");
    }
  }
  return (
    <div className="flex items-end gap-2">
      <Field label={label} className="flex-1">
        <Input readOnly value={value} onFocus={(event) => event.target.select()} />
      </Field>
      <Button className="md:h-8.5" onClick={() => void copy()}>
        <Copy /> Copy
      </Button>
    </div>
  );
}
