"""Print the table of docs/performance.md: `python benchmarks/speed [PART ...]`."""

import argparse
import os
import platform
import subprocess
import sys
from pathlib import Path

import bots
import browser
import history
import rates
import start

PARTS = {
    "rates": rates.measure,
    "bots": bots.measure,
    "moves": history.moves,
    "length": history.length,
    "start": start.measure,
    "browser": browser.measure,
}


def processor():
    described = Path("/proc/cpuinfo")
    lines = described.read_text(encoding="utf-8").splitlines() if described.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.processor() or platform.machine())


def main():
    parser = argparse.ArgumentParser("python benchmarks/speed", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"Any of {', '.join(PARTS)}. By default, all.")
    parser.add_argument("--rows", action="store_true", help="Print only rows, in this process.")
    asked = parser.parse_args()
    wanted = asked.parts or list(PARTS)
    for name in set(wanted) - PARTS.keys():
        parser.error(f"there is no part {name!r}. Choose from {', '.join(PARTS)}.")
    if asked.rows:
        for name in wanted:
            for figure in PARTS[name]():
                print(figure, flush=True)
        return 0
    machine = f"{platform.system()}, {os.cpu_count()} cores of {processor()}"
    print(f"Measured with Python {platform.python_version()} on {machine}.\n")
    print("| What | Measured | Target | Met |\n|---|---|---|---|", flush=True)
    # Each part has a fresh process, so that what one loads cannot slow or speed the next.
    command = [sys.executable, str(Path(__file__).parent), "--rows"]
    failed = [name for name in wanted if subprocess.call([*command, name])]
    return f"These parts failed: {', '.join(failed)}." if failed else 0


if __name__ == "__main__":
    sys.exit(main())
