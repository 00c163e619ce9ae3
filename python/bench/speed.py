"""The Python figures of docs/figures.md, on one core. It needs `open-spiel` and `gymnasium`."""

import random
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import gymnasium
import numpy as np
import pyspiel

import pushluck.gym  # This registers the environments.
from pushluck import hotdice, pig

GAMES = 2000
RUNS = 7
VECTOR = 1024


def open_spiel(observes: bool) -> int:
    """Random Pig, stepped as its own examples do. Its caller rolls the die, which is no decision."""
    game, decisions = pyspiel.load_game("pig", {"winscore": 100}), 0
    for _ in range(GAMES // 10):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                faces, chances = zip(*state.chance_outcomes())
                state.apply_action(random.choices(faces, chances)[0])
                continue
            if observes:
                state.observation_tensor()
            state.apply_action(random.choice(state.legal_actions()))
            decisions += 1
    return decisions


def open_spiel_by_hand() -> int:
    """The same at its fastest, by a caller who knows the die and the actions."""
    game, decisions = pyspiel.load_game("pig", {"winscore": 100}), 0
    for _ in range(GAMES // 10):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(int(random.random() * 6))
                continue
            state.apply_action(0 if random.random() < 0.5 else state.legal_actions()[-1])
            decisions += 1
    return decisions


def call_by_call() -> int:
    """The same play. A turn's first roll counts as a decision, as it does in OpenSpiel."""
    decisions = 0
    for seed in range(GAMES):
        game = pig.Game(seed=seed)
        while game.winner is None:
            if random.random() < 0.5 or game.turn_total == 0:
                game.roll()
            else:
                game.hold()
            decisions += 1
    return decisions


def environment() -> int:
    """Only the agent's decisions count, and not its opponent's."""
    env = gymnasium.make("pushluck/Pig-v0", opponent="hold-20").unwrapped
    env.reset(seed=1)
    for _ in range(50 * GAMES):
        if env.step(random.random() < 0.5)[2]:
            env.reset()
    return 50 * GAMES


def vector() -> int:
    envs = gymnasium.make_vec("pushluck/Pig-v0", num_envs=VECTOR, opponent="hold-20")
    rng, restarts = np.random.default_rng(1), 0
    envs.reset(seed=1)
    for _ in range(GAMES):
        restarts += int(np.count_nonzero(envs.step(rng.integers(2, size=VECTOR))[2]))
    assert restarts > VECTOR
    return GAMES * VECTOR - restarts


def grade_arrays() -> int:
    grade = pig.grade(pig.vectorized(lambda me, opponent, turn: turn >= 20))
    assert round(grade.win_chance, 4) == 0.4601
    return 1


def grade_function() -> int:
    assert round(pig.grade(lambda me, opponent, turn: turn >= 20).win_chance, 4) == 0.4601
    return 1


def bank_at_350(decision: hotdice.Decision) -> hotdice.Move:
    keep = decision.fullest
    return keep.bank() if keep.total >= 350 and keep.can_bank else keep.roll()


@hotdice.reads_scores
def chaser(decision: hotdice.Decision) -> hotdice.Move:
    keep, to_beat = decision.fullest, decision.score_to_beat
    if to_beat is not None:
        return keep.bank() if decision.me + keep.total > to_beat else keep.roll()
    enough = 300 if decision.me >= decision.opponent else 400
    return keep.bank() if keep.total >= enough and keep.dice_left < 4 else keep.roll()


def grade_turn_policy() -> int:
    assert hotdice.grade(bank_at_350).exact
    return 1


def value_actions() -> float:
    """Hot Dice positions a second, over those that random play reaches."""
    envs, rng = gymnasium.make_vec("pushluck/HotDice-v0", VECTOR), np.random.default_rng(1)
    masks, seen = envs.reset(seed=1)[1]["action_mask"], []
    for _ in range(50):
        observations, *_, info = envs.step((rng.random(masks.shape) * masks).argmax(axis=1))
        masks = info["action_mask"]
        seen.append(observations)
    start = time.perf_counter()
    assert ((hotdice.action_values(seen)[-1] != -np.inf) == masks).all()
    return len(seen) * VECTOR / (time.perf_counter() - start)


def grade_class() -> float:
    """The seconds for thirty hand-ins. The endless one comes last, which is the worst place."""
    with TemporaryDirectory() as folder:
        for total in range(10, 39):
            code = f"def holds(me, opponent, turn): return turn >= {total}"
            Path(folder, f"{total}.py").write_text(code)
        Path(folder, "endless.py").write_text("while True: pass")
        start = time.perf_counter()
        assert len(pushluck.grade_class(folder).standings) == 29
        return time.perf_counter() - start


def main() -> None:
    rates: dict[str, Callable[[], int]] = {
        "OpenSpiel": lambda: open_spiel(observes=False),
        "OpenSpiel, with observations": lambda: open_spiel(observes=True),
        "OpenSpiel, by hand": open_spiel_by_hand,
        "Game, call by call": call_by_call,
        "Gymnasium, call by call": environment,
        "Gymnasium, as a vector": vector,
    }
    times = {
        "Grading a Pig policy on arrays": grade_arrays,
        "Grading a plain Pig function": grade_function,
        "Grading a Hot Dice turn policy": grade_turn_policy,
    }
    # Taking the work in turns spreads a noisy spell over all of it.
    runs: dict[str, list[float]] = {name: [] for name in rates | times}
    for _ in range(RUNS):
        for name, work in (rates | times).items():
            start = time.perf_counter()
            runs[name].append(work() / (time.perf_counter() - start))
    rate = {name: float(np.median(each)) for name, each in runs.items()}
    for name in rates:
        ratios = ", ".join(f"{rate[name] / rate[peer]:.1f}" for peer in list(rates)[:3])
        print(f"{name}: {rate[name]:,.0f} decisions a second; {ratios} times those of OpenSpiel")
    for name in times:
        print(f"{name}: {1 / rate[name]:.3f} s")

    print(f"Valuing Hot Dice actions: {value_actions():,.0f} positions a second")
    print(f"Grading a class, on every core: {grade_class():.1f} s")
    sampled = hotdice.grade(chaser)
    counted = hotdice.simulate(chaser, "perfect", games=GAMES, seed=0)
    for name, (low, high) in [("costs", sampled.interval95), ("wins", counted.interval95)]:
        print(f"From the {name} of {GAMES:,} games: ±{(high - low) / 2:.3%}")


if __name__ == "__main__":
    main()
