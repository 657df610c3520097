import { href } from "react-router";
import stylesheet from "./styles/unexpected-error.css?url";

/** The last resort. It brings its own styles, since the page's own may be what failed. */
export function UnexpectedError() {
  return (
    <main className="unexpected-error">
      <title>Unexpected Application Error!</title>
      <link rel="stylesheet" href={stylesheet} precedence="default" />
      <h1>Unexpected Application Error!</h1>
      <p>Something went wrong on our side. Whatever you had already saved is safe.</p>
      <p>
        <a href="">Try again</a> or <a href={href("/")}>return to the home page</a>.
      </p>
    </main>
  );
}
