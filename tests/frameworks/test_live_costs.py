"""The costs that `check --live` measures replace the estimate in `memory` and `run --fix`."""

import json
import re

import pytest

from harness.recipes import TENSORFLOW
from harness.scenarios import FINISHED, LSTM_FRACTION


@pytest.mark.environments(TENSORFLOW)
def test_a_cap_leaves_room_for_the_measured_costs(gpuwhy, simulator, environment, tmp_path):
    # Far above the estimate for this card, which is 500 MiB at most.
    costs = {"GPUSIM_REFERENCE": "1", "GPUSIM_CONTEXT_MIB": "60", "GPUSIM_CUBLAS_MIB": "600"}
    machine, saved = LSTM_FRACTION.machine(simulator, environment) | costs, tmp_path / "live.json"
    gpuwhy("check", "--live", "--env", environment.prefix, "--save", saved, variables=machine)

    question = ("memory", "--framework", "tensorflow==2.14", "--fraction", "0.5")
    assert gpuwhy(*question, variables=machine).status == 0
    measured = gpuwhy(*question, "--from", saved)
    assert measured.status == 1
    assert re.search(r"library handles +800 MiB +measured", measured.stdout), measured

    report = tmp_path / "run.json"
    options = ("--fix", "--from", saved, "--report", report)
    outcome = gpuwhy("run", *options, "--", *LSTM_FRACTION.command(environment), variables=machine)
    assert FINISHED in outcome.succeeded().stdout
    remedies = json.loads(report.read_text())["reports"][0]["findings"][0]["remedies"]
    (cap,) = [remedy["snippet"] for remedy in remedies if remedy["kind"] == "memory-cap"]
    # 1679 MiB are free, and a quarter more than 860 MiB stays outside the pool.
    assert re.search(r"= ?0\.25\b|=512\b", cap), cap
