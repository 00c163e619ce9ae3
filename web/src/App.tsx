import type { JSX } from "preact";
import { dismiss, notices } from "./client/notices";
import { type Route, route } from "./client/route";
import { Adviser } from "./screens/Adviser";
import { Fame } from "./screens/Fame";
import { History } from "./screens/History";
import { Home } from "./screens/Home";
import { HouseRules } from "./screens/HouseRules";
import { HowToPlay, RulesInForce } from "./screens/HowToPlay";
import { KingdomCome } from "./screens/KingdomCome";
import { NewGame } from "./screens/NewGame";
import { PigAdviser } from "./screens/PigAdviser";
import { Review } from "./screens/Review";
import { SavedGames } from "./screens/SavedGames";
import { Game } from "./screens/game/Game";
import { IconButton } from "./ui/Icon";
import { Lost } from "./ui/Page";

function screenFor({ path: [first = "", second = "", third], query }: Route): JSX.Element {
  const screens: Partial<Record<string, JSX.Element | false>> = {
    "": <Home />,
    new: (second === "pig" || second === "hotdice" || second === "pad") && (
      <NewGame mode={second} seed={query.get("seed") ?? ""} />
    ),
    game: third === "rules" ? <RulesInForce id={second} /> : <Game id={second} />,
    review: <Review id={second} />,
    rules: <HouseRules path={second} query={query} />,
    how: <HowToPlay game={second === "pig" ? "pig" : "hotdice"} />,
    advise: second === "pig" ? <PigAdviser /> : <Adviser />,
    "kingdom-come": <KingdomCome />,
    fame: <Fame />,
    history: <History />,
    games: <SavedGames />,
  };
  return (Object.hasOwn(screens, first) && screens[first]) || <Lost why="There is no such page." />;
}

function Notices(): JSX.Element {
  return (
    <aside class="notices" aria-label="Notices" aria-live="assertive">
      {notices.value.map((notice) => (
        <div class="notice" key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && <button onClick={notice.action.run}>{notice.action.label}</button>}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </aside>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <div key={route.value}>{screenFor(route.value)}</div>
      <Notices />
    </>
  );
}
