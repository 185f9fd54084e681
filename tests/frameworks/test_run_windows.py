"""`gpuwhy.cmd run` under Wine, with a real Windows Python as the job."""

import json
import textwrap

import pytest

from harness.wine import windows_path

pytestmark = pytest.mark.environments("windows-tf20")

OUT_OF_MEMORY = (
    "RuntimeError: CUDA out of memory. Tried to allocate 512.00 MiB (GPU 0; 7.79 GiB total capacity; "
    "6.50 GiB already allocated; 100.00 MiB free; 6.60 GiB reserved in total by PyTorch)"
)


@pytest.fixture
def gpuwhy_cmd(windows_gpuwhy, wine, tmp_path):
    """Starts the launcher without `call`, which under Wine turns every failing status into 1."""
    *_, launcher, _ = windows_gpuwhy("--version").command
    (tmp_path / "start.cmd").write_text(f'@"{launcher}" %*\r\n')
    return lambda *arguments: wine.run("cmd", "/c", windows_path(tmp_path / "start.cmd"), *arguments)


@pytest.fixture
def run_script(gpuwhy_cmd, environment, tmp_path):
    def run(source, *arguments, options=()):
        script = tmp_path / "a script.py"
        script.write_text(textwrap.dedent(source))
        python = windows_path(environment.prefix / "python.exe")
        return gpuwhy_cmd("run", *options, "--", python, "-B", windows_path(script), *arguments)

    return run


def test_arguments_bytes_and_status_pass_unchanged(run_script):
    source = """
        import json, os, sys
        assert not [name for name in os.environ if name.startswith("GPUWHY_J")]
        sys.stdout.buffer.write(json.dumps(sys.argv[1:]).encode() + b"\\n\\r\\0")
        sys.exit(42)
    """
    arguments = ["a b", "", "*", "ends in\\", 'say "hi" twice', "данные", "--help"]
    outcome = run_script(source, *arguments)
    assert outcome.stdout == json.dumps(arguments) + "\n\r\0"
    assert outcome.status == 42


def test_a_missing_command(gpuwhy_cmd, environment):
    outcome = gpuwhy_cmd("run", "--", "no-such-program")
    assert outcome.status == 127
    assert "there is no such command" in outcome.stderr


def test_the_hook_runs(run_script):
    source = "import os; os.environ['CUDA_VISIBLE_DEVICES'] = '0'; print(os.environ['CUDA_VISIBLE_DEVICES'])"
    outcome = run_script(source, options=["--cpu"]).succeeded()
    assert outcome.stdout == "-1\r\n"
    assert "was overruled" in outcome.stderr


def test_a_retry_waits_for_no_leftover_worker_and_ends_it(run_script, tmp_path):
    source = f"""
        import os, subprocess, sys
        held = sys.argv[0] + ".held"
        if sys.argv[2] == "32":
            subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], stdin=open(held, "w"))
            sys.exit({OUT_OF_MEMORY!r})
        os.remove(held)  # Windows refuses while the worker has it open.
        print("finished with", sys.argv[2])
    """
    report = tmp_path / "report.json"
    options = ["--fix", "--batch-arg", "--batch-size", "--report", windows_path(report)]
    outcome = run_script(source, "--batch-size", "32", options=options).succeeded()
    assert outcome.stdout == "finished with 16\r\n"
    first, _ = json.loads(report.read_text())["reports"]
    assert (first["cause"], first["facts"]["os"]) == ("gpu-memory-workload", "windows")
