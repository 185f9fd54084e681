"""`check --classpath` on ONNX Runtime's real jar, against what the dynamic loader says of the library in it."""

import re
import zipfile

import pytest

from harness.breakages import first_on_library_path
from harness.commands import ROOT, run
from harness.reports import missing_libraries, only_report

pytestmark = pytest.mark.environments("onnxruntime-jar")

PROVIDER = "ai/onnxruntime/native/linux-x64/libonnxruntime_providers_cuda.so"


@pytest.fixture
def trial(gpuwhy, environment, tmp_path):
    """Gives the report, and the libraries that `ldd` cannot find."""
    jar = environment.file("*.jar")
    with zipfile.ZipFile(jar) as archive:
        provider = archive.extract(PROVIDER, tmp_path)

    def check_and_load(variables):
        report = only_report(gpuwhy("check", "--format", "json", "--classpath", jar, variables=variables))
        return report, set(re.findall(r"(\S+) => not found", run("ldd", provider, variables=variables).stdout))

    return check_and_load


def test_the_libraries_that_the_loader_misses_are_named(trial, simulator):
    report, missing = trial(simulator.machine())
    assert report["cause"] == "library-missing"
    assert missing_libraries(report) == missing != set()


def test_with_those_libraries_it_raises_no_alarm(trial, simulator, install):
    machine = simulator.machine()
    for folder in install("pip-onnxruntime").prefix.glob("lib/*/site-packages/nvidia/*/lib"):
        machine = first_on_library_path(machine, folder)
    report, missing = trial(machine)
    assert (missing, report["cause"]) == (set(), "none")


def test_the_example_explains_the_real_refusal_and_check_names_the_library(gpuwhy, environment, simulator):
    java = (ROOT / "build/java-path").read_text().strip()
    example = ROOT / "jvm-example/src/main/java/dev/gpuwhy/example/OnnxOnGpu.java"
    classpath = f"{ROOT / 'build/gpuwhy.jar'}:{environment.file('*.jar')}"
    printed = run(java, "-cp", classpath, example, variables=simulator.machine()).succeeded().stdout

    exception, check = re.findall(r"^error\[.*", printed, re.MULTILINE)
    assert exception.startswith("error[library-missing]")
    assert re.match(r"error\[library-missing\].*`libcu\w+\.so\.\d+`", check)
    assert "Tesla T4" in printed
