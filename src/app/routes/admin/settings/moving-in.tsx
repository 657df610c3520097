import { MovingIn } from "~/workflows/moving-in/ui/moving-in";

export default function MovingInRoute() {
  return <MovingIn />;
}
