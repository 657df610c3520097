import { type ComponentType, lazy, Suspense } from "react";
import { Modal } from "./modal";

type Closable = { onClose: () => void };

function NotLoaded({ onClose }: Closable) {
  return (
    <Modal
      title="We couldn’t open this"
      lead="Check your connection, and then reload the page."
      onClose={onClose}
    >
      <div className="actions">
        <a className="btn ink" href="">
          Reload the page
        </a>
      </div>
    </Modal>
  );
}

/** A modal whose script is fetched when it opens. If that fails, the page beneath it stays. */
export function lazyModal<Props extends Closable>(load: () => Promise<ComponentType<Props>>) {
  const Loaded = lazy<ComponentType<Props>>(async () => ({
    default: await load().catch(() => NotLoaded),
  }));
  return function LazyModal(props: Props) {
    return (
      <Suspense>
        <Loaded {...props} />
      </Suspense>
    );
  };
}
