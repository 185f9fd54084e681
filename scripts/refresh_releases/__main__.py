"""Rewrites the release tables of `gpuwhy plan` from the package index. docs/plan.md says when and how."""

import argparse
import datetime
import json
import math
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import archive
import index
from packages import TABLES, Source
from packaging.specifiers import SpecifierSet
from packaging.version import Version
from rows import Row, rows_of, wheels_for

ROOT = Path(__file__).resolve().parents[2]
METADATA_READERS = 6
LIBRARY_READERS = 2
HEADER = """\
# Written by scripts/refresh_releases. What the wheels cannot tell is in ../plan.yaml.
as_of: "{month}"
sources:
  - "the names, metadata and build files of the wheels on the Python Package Index"
  - "targets: `gpuwhy inspect` on the main library of the last of the patch releases that have about the same size"
rows:
"""
ROW_START = "  - {"

# Patch releases of about the same size are built alike, so the last of them is inspected.
Series = tuple[str, tuple[int, ...], str, str, int]
SIZE_STEP = 1.15


def series(row: Row) -> Series:
    release = Version(row["version"]).release
    size = round(math.log(int(row.get("mib", "0")) + 1, SIZE_STEP))
    return row["distribution"], release[: 3 if release[0] == 0 else 2], row["os"], row.get("cuda", ""), size


def stored_targets(table: Path) -> dict[Series, str]:
    lines = table.read_text().splitlines() if table.exists() else []
    rows = [json.loads(line[len(ROW_START) - 1 :]) for line in lines if line.startswith(ROW_START)]
    return {series(row): row["targets"] for row in rows if "targets" in row}


def read_source(source: Source, known: dict[Series, str], gpuwhy: str) -> list[Row]:
    versions = [version for version in index.wheels(source.distribution) if version in SpecifierSet(source.releases)]
    with ThreadPoolExecutor(METADATA_READERS) as pool:
        jobs = [pool.submit(rows_of, source, version, system) for version in versions for system in source.systems]
        rows = [row for job in jobs for row in job.result()]

    def inspect(row: Row) -> None:
        wheel = wheels_for(source.kernels_in or source.distribution, Version(row["version"]), row["os"])[-1]
        known[series(row)] = archive.targets(wheel, source.libraries, gpuwhy)
        print(row["distribution"], row["version"], row["os"], known[series(row)], file=sys.stderr)

    if source.libraries:
        newest = {series(row): row for row in rows if series(row) not in known}
        with ThreadPoolExecutor(LIBRARY_READERS) as pool:
            list(pool.map(inspect, newest.values()))
    return [row | {"targets": known.get(series(row), "")} for row in rows]


def refresh(name: str, table: Path, gpuwhy: str, afresh: bool) -> None:
    known = {} if afresh else stored_targets(table)
    rows = [row for source in TABLES[name] for row in read_source(source, known, gpuwhy)]
    rows.sort(key=lambda row: Version(row["version"]))
    lines = ["  - " + json.dumps({key: value for key, value in row.items() if value}) + "\n" for row in rows]
    table.parent.mkdir(parents=True, exist_ok=True)
    table.write_text(HEADER.format(month=f"{datetime.date.today():%Y-%m}") + "".join(lines))
    print(f"{table}: {len(rows)} rows", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(prog="refresh_releases", description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"any of {', '.join(TABLES)}; all by default")
    parser.add_argument("--afresh", action="store_true", help="also inspect the releases whose targets are known")
    parser.add_argument("--gpuwhy", default=str(ROOT / "gpuwhy"), help="the gpuwhy to inspect libraries with")
    parser.add_argument("--into", type=Path, default=ROOT / "core/src/main/knowledge/tables/releases")
    arguments = parser.parse_args()
    if unknown := set(arguments.tables) - TABLES.keys():
        parser.error(f"there is no table {', '.join(sorted(unknown))}")
    for name in arguments.tables or TABLES:
        refresh(name, arguments.into / f"{name}.yaml", arguments.gpuwhy, arguments.afresh)


if __name__ == "__main__":
    main()
