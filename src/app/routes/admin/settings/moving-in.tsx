import { MovingIn } from "~/features/moving-in/ui/steps/moving-in";

export default function MovingInRoute() {
  return <MovingIn />;
}
