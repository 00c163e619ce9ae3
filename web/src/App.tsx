import type { JSX } from "preact";
import { type Route, route } from "./client/route";
import { forms } from "./client/seats";
import { hasServer } from "./client/tables";
import { Home } from "./screens/Home";
import { NewGame } from "./screens/NewGame";
import { Game } from "./screens/game/Game";
import { Notices } from "./ui/Notices";
import { Lost } from "./ui/Page";
import { lazy } from "./ui/lazy";

// Only what leads to a first roll is in the first download.
const Adviser = lazy(async () => (await import("./screens/Adviser")).Adviser);
const Daily = lazy(async () => (await import("./screens/coach/Daily")).Daily);
const Drill = lazy(async () => (await import("./screens/coach/Drill")).Drill);
const Retry = lazy(async () => (await import("./screens/coach/Drill")).Retry);
const PlayerProgress = lazy(
  async () => (await import("./screens/coach/PlayerProgress")).PlayerProgress,
);
const StrategyCard = lazy(async () => (await import("./screens/coach/StrategyCard")).StrategyCard);
const OpenTable = lazy(async () => (await import("./screens/shared/OpenTable")).OpenTable);
const SharedTable = lazy(async () => (await import("./screens/shared/SharedTable")).SharedTable);
const Fame = lazy(async () => (await import("./screens/Fame")).Fame);
const History = lazy(async () => (await import("./screens/History")).History);
const HouseRules = lazy(async () => (await import("./screens/HouseRules")).HouseRules);
const HowToPlay = lazy(async () => (await import("./screens/HowToPlay")).HowToPlay);
const KingdomCome = lazy(async () => (await import("./screens/KingdomCome")).KingdomCome);
const PigAdviser = lazy(async () => (await import("./screens/PigAdviser")).PigAdviser);
const Review = lazy(async () => (await import("./screens/Review")).Review);
const RulesInForce = lazy(async () => (await import("./screens/HowToPlay")).RulesInForce);
const SavedGames = lazy(async () => (await import("./screens/SavedGames")).SavedGames);

function screenFor({ path: [first = "", second = "", third], query }: Route): JSX.Element {
  const game = second === "pig" ? "pig" : "hotdice";
  const screens: Partial<Record<string, JSX.Element | false>> = {
    "": <Home />,
    new: Object.hasOwn(forms, second) && (
      <NewGame mode={second as keyof typeof forms} seed={query.get("seed") ?? ""} />
    ),
    game: third === "rules" ? <RulesInForce id={second} /> : <Game id={second} />,
    open: hasServer && Object.hasOwn(forms, second) && (
      <OpenTable mode={second as keyof typeof forms} />
    ),
    table: hasServer && <SharedTable link={second} />,
    review: <Review id={second} />,
    rules: <HouseRules path={second} query={query} />,
    how: <HowToPlay game={game} />,
    progress: <PlayerProgress />,
    drill: <Drill game={game} />,
    retry: <Retry id={second} query={query} />,
    card: <StrategyCard game={game} />,
    daily: <Daily />,
    advise: second === "pig" ? <PigAdviser /> : <Adviser />,
    "kingdom-come": <KingdomCome />,
    fame: <Fame />,
    history: <History />,
    games: <SavedGames />,
  };
  return (Object.hasOwn(screens, first) && screens[first]) || <Lost why="There is no such page." />;
}

export function App(): JSX.Element {
  return (
    <>
      <Notices />
      <div key={route.value} class="screen">
        {screenFor(route.value)}
      </div>
    </>
  );
}
