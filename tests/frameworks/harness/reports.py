"""Reads the JSON of `gpuwhy check`."""

from typing import Any

from harness.commands import Outcome


def only_report(outcome: Outcome) -> Any:
    """The one report, after making sure that the exit status agrees with it."""
    (report,) = outcome.json()["reports"]
    assert outcome.status == (0 if report["cause"] == "none" else 1), outcome
    return report


def libraries(report: Any) -> dict[str, Any]:
    """The file that was found for each name."""
    return {library["name"]: library for library in _framework(report)["libraries"]}


def missing_libraries(report: Any) -> set[str]:
    return {defect["library"] for defect in _framework(report)["defects"] if defect["kind"] == "missing"}


def _framework(report: Any) -> Any:
    (framework,) = report["snapshot"]["environment"]["frameworks"]
    return framework
