"""`gpuwhy memory` against the pools that the real frameworks take on the simulator."""

import re
from dataclasses import replace

import pytest

from harness import scenarios
from harness.commands import run
from harness.recipes import PYTORCH, TENSORFLOW
from harness.simulator import Card

# One below 2 GiB free, and one for each of TensorFlow's reserves.
CARDS = (
    Card("GeForce GTX 1050", "6.1", 2048, 369),
    Card("Tesla P100-PCIE-12GB", "6.0", 12198, 72),
    Card("Tesla T4", "7.5", 15360, 3000),
    Card("NVIDIA A10", "8.6", 23028, 0),
)
START_TENSORFLOW = "import tensorflow as tf\ntf.config.list_logical_devices()\n"

tensorflows = pytest.mark.environments(TENSORFLOW, "conda-tf26")


def ask(gpuwhy, machine, framework, *options):
    return gpuwhy("memory", "--framework", framework, *options, "--format", "json", variables=machine)


def tensorflow_of(environment):
    metadata = next(environment.prefix.glob("lib/python3.*/site-packages/tensorflow-*.dist-info"))
    return "tensorflow==" + metadata.stem.split("-")[1]


def pools(outcome):
    return [int(size) for size in re.findall(r"Created device .* with (\d+) MB memory", outcome.succeeded().stderr)]


@tensorflows
def test_the_default_pool_is_tensorflows_on_each_card(environment, simulator, gpuwhy):
    machine = simulator.machine(CARDS, environment)
    real = pools(run(environment.python, "-c", START_TENSORFLOW, variables=machine))
    chosen = [machine | {"CUDA_VISIBLE_DEVICES": str(index)} for index in range(len(CARDS))]
    assert real == [ask(gpuwhy, one, tensorflow_of(environment)).json()["pool"]["size_mib"] for one in chosen]


@tensorflows
def test_the_fraction_that_it_rejects_fails_and_the_one_that_it_advises_trains(environment, simulator, gpuwhy):
    scenario = scenarios.LSTM_FRACTION
    machine = scenario.machine(simulator, environment)
    answer = ask(gpuwhy, machine, tensorflow_of(environment), *scenario.arguments)
    assert answer.status == 1
    failed = run(*scenario.command(environment), variables=machine)
    assert scenario.error in failed.stderr
    assert f"with {answer.json()['pool']['size_mib']} MB memory" in failed.stderr

    advised = replace(scenario, arguments=("--fraction", str(answer.json()["pool"]["safe_fraction"])))
    assert ask(gpuwhy, machine, tensorflow_of(environment), *advised.arguments).status == 0
    assert f"{scenarios.FINISHED}GPU:0" in run(*advised.command(environment), variables=machine).succeeded().stdout


@tensorflows
def test_the_setting_to_paste_caps_tensorflow(environment, simulator, gpuwhy):
    machine = simulator.machine(CARDS[2:3], environment)
    answer = ask(gpuwhy, machine, tensorflow_of(environment)).json()
    program = answer["remedies"][0]["snippet"] + "\n" + START_TENSORFLOW
    assert pools(run(environment.python, "-c", program, variables=machine)) == [answer["pool"]["safe_limit_mib"]]


@pytest.mark.environments(PYTORCH, "conda-torch")
def test_the_setting_to_paste_caps_pytorch(environment, simulator, gpuwhy):
    machine = simulator.machine(CARDS[2:3], environment)
    answer = ask(gpuwhy, machine, "torch").json()
    limit = answer["pool"]["safe_limit_mib"]
    program = f"""import torch
{answer["remedies"][0]["snippet"]}
held = torch.empty({limit - 50} << 20, dtype=torch.uint8, device="cuda")
print("within the cap", flush=True)
torch.empty(100 << 20, dtype=torch.uint8, device="cuda")
"""
    outcome = run(environment.python, "-c", program, variables=machine)
    assert "within the cap" in outcome.stdout, outcome
    assert "CUDA out of memory" in outcome.stderr, outcome
