import { href, Link } from "react-router";
import { Opening } from "~/ui/site/my/pieces";

export function NoSuchTask() {
  return (
    <Opening
      label="Tasks"
      title={
        <>
          We couldn’t find <em>that task.</em>
        </>
      }
      lead="The link may be incomplete, or it may be for another account."
    >
      <div className="actions">
        <Link className="btn ink" to={href("/my/tasks")}>
          See your tasks
        </Link>
      </div>
    </Opening>
  );
}
