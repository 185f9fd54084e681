"""Reads the JSON of `gpuwhy check`."""

from typing import Any

from harness.commands import Outcome


def only_report(outcome: Outcome) -> Any:
    """The one report, after making sure that the exit status agrees with it."""
    (report,) = outcome.json()["reports"]
    assert outcome.status == (0 if report["cause"] == "none" else 1), outcome
    return report


def libraries(report: Any) -> dict[str, Any]:
    """What was found for each name that the one framework asks for. A missing library has no path."""
    (framework,) = report["snapshot"]["environment"]["frameworks"]
    return {library["name"]: library for library in framework["libraries"]}
