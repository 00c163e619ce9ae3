"""Runs the programs that the release's README, docs and examples showed, against today's code.

They come from the repository's history. The Rust ones are built as a crate outside the workspace.
The Python ones meet the package that this interpreter has installed, as `check_python.sh` leaves it.
"""

import doctest
import re
import shutil
import subprocess
import sys
from pathlib import Path

from check_docs import ROOT, blocks, matches

RELEASE = "aa5ac3c"
# A fixed place, so that Cargo finds its earlier build.
FOLDER = ROOT / "target" / "released"

# What each program printed in the release. `...` stands for wording that is free to change.
PRINTED = {
    "bot": "...10,150...\nOver all games, it beats expert 40.15% of the time.",
    "dice_1": "",
    "embed": "Pig ends at [101, 22].\nHot Dice ends at [3050, 5050, 1800].",
    "learn_pig": "after 20,480 games, the gap is ...\nafter 409,600 games, the gap is ...",
    "rank_class": "...57.222%...steady...54.526%...four_turns...35.745%...coin_toss...by_ratio...",
    "readme_1": "The game ends at [102, 29].\nThe bot beats optimal play 47.9% of the time.",
    "solver": "The first player wins 0.5403.\n...\n0.2237 ...\n0.2160 ...\n0.1873 ...",
    "student": "The first try wins 46.01% ...second try wins 48.54% ...third try wins 49.52% ...",
}


def fetch_release() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    archive = ["git", "archive", RELEASE, "README.md", "docs", "examples"]
    files = subprocess.check_output(archive, cwd=ROOT)
    subprocess.run(["tar", "x"], input=files, cwd=FOLDER, check=True)


def build_rust(pages: list[Path]) -> list[Path]:
    """Builds the examples and each `rust` block, with the dependency that the README shows."""
    # As binaries, they cannot overwrite today's examples in the target folder.
    sources = FOLDER / "src/bin"
    shutil.copytree(FOLDER / "examples", sources)
    for page in pages:
        programs = [body for language, body in blocks(page) if language == "rust"]
        for number, program in enumerate(programs, 1):
            (sources / f"{page.stem.lower()}_{number}.rs").write_text(program)
    shown = dict(blocks(FOLDER / "README.md"))["toml"]
    (FOLDER / "Cargo.toml").write_text(
        '[workspace]\n[package]\nname = "released"\nedition = "2024"\n'
        + re.sub(r'git = ".*"', 'path = "../.."', shown)
    )
    shutil.copy(ROOT / "Cargo.lock", FOLDER)
    build = ["cargo", "build", "--release", "--target-dir", ".."]
    subprocess.run(build, cwd=FOLDER, check=True)
    return [ROOT / "target/release" / source.stem for source in sorted(sources.glob("*.rs"))]


def prints_as_released(*command: str | Path) -> bool:
    name = Path(command[-1]).stem
    printed = subprocess.check_output(command, cwd=FOLDER, encoding="utf-8")
    is_same = matches(PRINTED[name], printed)
    print(f"{name}: ok" if is_same else f"{name} printed:\n{printed}and not:\n{PRINTED[name]}")
    return is_same


def transcripts_hold(page: Path) -> bool:
    outcome = doctest.testfile(str(page), False, encoding="utf-8", optionflags=doctest.ELLIPSIS)
    print(f"{page.name}: {outcome.failed} of {outcome.attempted} Python statements failed")
    return outcome.failed == 0


def main() -> int:
    fetch_release()
    pages = sorted(FOLDER.rglob("*.md"))
    passed = [transcripts_hold(page) for page in pages if "pycon" in dict(blocks(page))]
    passed += [prints_as_released(sys.executable, it) for it in FOLDER.glob("examples/*.py")]
    passed += [prints_as_released(program) for program in build_rust(pages)]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
