import type { Point } from "../../content/model";

/** A note from an assistant, as it might lie on the founder's desk. */
export function Memo({ name, entries }: { name: string; entries: Point[] }) {
  return (
    <div className="card memo">
      <div className="row">
        <h3>{name}</h3>
        <span className="tag end">Example</span>
      </div>
      <dl>
        {entries.map((entry, index) => (
          <div key={index}>
            <dt>{entry.name}</dt>
            <dd>{entry.text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
