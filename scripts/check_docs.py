"""Runs the commands in the README and the docs, and checks their links.

- An `sh` block in the README runs in the checkout. It must install the binary, which the rest use.
- In a `console` block, a `$` line runs in a scratch folder, and must print the lines after it.
  There, `...` stands for any text.
- A `toml` block that starts with `# NAME.toml` is written to that file in the scratch folder.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# These have steps of their own in CI.
CHECKED_APART = ("cargo test", "cargo web")


def blocks(page: Path) -> list[tuple[str, str]]:
    return re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)


def run_checkout_commands() -> None:
    for language, body in blocks(ROOT / "README.md"):
        commands = [line for line in body.splitlines() if not line.startswith(CHECKED_APART)]
        for command in commands if language == "sh" else []:
            print(f"$ {command}", flush=True)
            subprocess.run(command, shell=True, check=True, cwd=ROOT, stdin=subprocess.DEVNULL)


def transcript_faults(transcript: str, folder: Path) -> Iterator[str]:
    for exchange in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        command, _, expected = exchange.partition("\n")
        printed = subprocess.run(
            f"exec 2>&1; {command}",
            shell=True,
            check=False,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ).stdout
        pattern = ".*".join(map(re.escape, expected.strip().split("...")))
        if not re.fullmatch(pattern, printed.strip(), re.DOTALL):
            yield f"`{command}` printed:\n{printed}"


def faults(page: Path, folder: Path) -> Iterator[str]:
    for language, body in blocks(page):
        if language == "console":
            yield from transcript_faults(body, folder)
        elif language == "toml" and (name := re.match(r"# (\w+\.toml)\n", body)):
            (folder / name[1]).write_text(body)
    for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text()):
        if not (page.parent / target).exists():
            yield f"its link to {target} leads nowhere"


def main() -> int:
    found = 0
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CARGO_INSTALL_ROOT"] = scratch
        os.environ["PATH"] = f"{scratch}/bin{os.pathsep}{os.environ['PATH']}"
        os.environ["PUSHLUCK_HOME"] = f"{scratch}/data"
        run_checkout_commands()
        for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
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
