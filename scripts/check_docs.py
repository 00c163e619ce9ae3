"""Runs the commands in the README, the changelog and the docs, and checks their links.

- An `sh` block in the README runs in the checkout. It must install the binary, which the rest use.
- In a `console` block, a `$` line runs in a scratch folder, and must print the lines after it.
  There, `...` stands for any text. It must fail if one of those lines starts with `error:`, and
  must succeed otherwise.
- A `toml` block that starts with `# NAME.toml` is written to that file in the scratch folder.
- A link must lead to a file, and its `#anchor` to a heading in that file.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# These have steps of their own in CI.
CHECKED_APART = ("cargo test", "cargo web")
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page: Path) -> list[tuple[str, str]]:
    return BLOCK.findall(page.read_text())


def prose(page: Path) -> str:
    return BLOCK.sub("", page.read_text())


def anchors(page: Path) -> Iterator[str]:
    """Each heading's anchor as GitHub makes it, which numbers those that repeat."""
    earlier: Counter[str] = Counter()
    for heading in re.findall(r"^#+ +(.*)", prose(page), re.MULTILINE):
        anchor = re.sub(r"\]\(.*?\)|[^\w -]", "", heading.strip().lower()).replace(" ", "-")
        yield f"{anchor}-{earlier[anchor]}" if earlier[anchor] else anchor
        earlier[anchor] += 1


def link_faults(page: Path) -> Iterator[str]:
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        if not target.exists():
            yield f"its link to {path} leads nowhere"
        elif anchor and anchor not in anchors(target):
            yield f"its link to {path}#{anchor} names no heading"


def run_checkout_commands() -> None:
    for language, body in blocks(ROOT / "README.md"):
        commands = [line for line in body.splitlines() if not line.startswith(CHECKED_APART)]
        for command in commands if language == "sh" else []:
            print(f"$ {command}", flush=True)
            subprocess.run(command, shell=True, check=True, cwd=ROOT, stdin=subprocess.DEVNULL)


def matches(expected: str, printed: str) -> bool:
    pattern = ".*".join(map(re.escape, expected.strip().split("...")))
    return re.fullmatch(pattern, printed.strip(), re.DOTALL) is not None


def transcript_faults(transcript: str, folder: Path) -> Iterator[str]:
    for exchange in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        command, _, expected = exchange.partition("\n")
        ran = subprocess.run(
            f"exec 2>&1; {command}",
            shell=True,
            check=False,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        if not matches(expected, ran.stdout):
            yield f"`{command}` printed:\n{ran.stdout}"
        is_shown_failing = any(line.startswith("error:") for line in expected.splitlines())
        if is_shown_failing != (ran.returncode != 0):
            yield f"`{command}` exited with status {ran.returncode}"


def faults(page: Path, folder: Path) -> Iterator[str]:
    for language, body in blocks(page):
        if language == "console":
            yield from transcript_faults(body, folder)
        elif language == "toml" and (name := re.match(r"# (\w+\.toml)\n", body)):
            (folder / name[1]).write_text(body)
    yield from link_faults(page)


def main() -> int:
    found = 0
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CARGO_INSTALL_ROOT"] = scratch
        os.environ["PATH"] = f"{scratch}/bin{os.pathsep}{os.environ['PATH']}"
        os.environ["PUSHLUCK_HOME"] = f"{scratch}/data"
        run_checkout_commands()
        for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]):
            folder = Path(scratch, page.stem)
            folder.mkdir()
            (folder / "examples").symlink_to(ROOT / "examples")
            os.environ["PUSHLUCK_HOME"] = str(folder / "data")
            for fault in faults(page, folder):
                print(f"{page.relative_to(ROOT)}: {fault}")
                found += 1
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
