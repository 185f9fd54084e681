"""Real Windows DLLs, read by gpuwhy.cmd under Wine. A real Windows Python, also under Wine, says what gets loaded."""

import pytest

from harness.breakages import remove, replace
from harness.wine import windows_path

pytestmark = pytest.mark.environments("windows-tf20")

GTX_1650 = ("--gpu", "GTX 1650", "--driver", "441.22")
WHICH_RUNTIME = """
import ctypes
name = ctypes.create_unicode_buffer(1000)
ctypes.windll.kernel32.GetModuleFileNameW(ctypes.c_void_p(ctypes.WinDLL("cudart64_100.dll")._handle), name, 1000)
print(name.value)
"""


def activated(environment):
    """What `conda activate` puts on the PATH."""
    return [environment.prefix, environment.prefix / "Library/bin"]


@pytest.fixture
def check(windows_gpuwhy):
    def report_on(environment, path):
        outcome = windows_gpuwhy(
            "check", "--format", "json", "--env", windows_path(environment.prefix), *GTX_1650, path=path
        )
        (report,) = outcome.json()["reports"]
        assert outcome.status == (0 if report["cause"] == "none" else 1), outcome
        return report

    return report_on


@pytest.fixture
def really_loads(wine, tmp_path):
    script = tmp_path / "which_runtime.py"
    script.write_text(WHICH_RUNTIME)
    return lambda environment, path: wine.run(environment.prefix / "python.exe", "-B", windows_path(script), path=path)


def runtime_in(report):
    (runtime,) = [library for library in report["libraries"] if library["name"] == "cudart64_100.dll"]
    return runtime


def test_a_healthy_environment_raises_no_alarm(check, really_loads, environment):
    report = check(environment, activated(environment))
    assert (report["cause"], report["findings"]) == ("none", [])
    assert runtime_in(report)["path"] == really_loads(environment, activated(environment)).succeeded().stdout.strip()


def test_the_runtime_removed(check, really_loads, clone):
    remove(clone, "cudart64_100.dll")
    assert "WinError 126" in really_loads(clone, activated(clone)).stderr
    report = check(clone, activated(clone))
    assert report["cause"] == "library-missing"
    assert "cudart64_100.dll" in str(report["findings"][0])


def test_the_runtime_of_10_1_renamed(check, install, clone):
    replace(clone, "cudart64_100.dll", install("windows-cuda101").file("cudart64_101.dll"))
    report = check(clone, activated(clone))
    assert report["cause"] == "library-mismatch"
    assert runtime_in(report)["version"].startswith("10.1")


def test_a_renamed_runtime_beside_python_shadows_the_right_one(check, really_loads, install, clone):
    impostor = clone.prefix / "cudart64_100.dll"
    impostor.hardlink_to(install("windows-cuda101").file("cudart64_101.dll"))
    path = [clone.prefix / "Library/bin"]
    assert really_loads(clone, path).succeeded().stdout.strip() == windows_path(impostor)
    report = check(clone, path)
    assert (report["cause"], runtime_in(report)["path"]) == ("library-mismatch", windows_path(impostor))


def test_linux_reads_the_same_environment(gpuwhy, install, clone):
    command = ("check", "--format", "json", "--env", clone.prefix, "--os", "windows", *GTX_1650)
    assert gpuwhy(*command).json()["reports"][0]["cause"] == "none"
    replace(clone, "cudart64_100.dll", install("windows-cuda101").file("cudart64_101.dll"))
    assert gpuwhy(*command).json()["reports"][0]["cause"] == "library-mismatch"


def test_the_launcher_inspects_as_linux_does(gpuwhy, windows_gpuwhy, environment):
    library = environment.file("_pywrap_tensorflow_internal.pyd")
    (on_windows,) = windows_gpuwhy("inspect", "--format", "json", windows_path(library)).json()["files"]
    (on_linux,) = gpuwhy("inspect", "--format", "json", library).json()["files"]
    assert on_windows["targets"] == on_linux["targets"] != []
