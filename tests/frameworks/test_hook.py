"""The hook of `gpuwhy run` in real interpreters and frameworks: what reaches them, and what it must not break."""

import json
import sys
import textwrap

import pytest

from harness.recipes import PYTORCH, TENSORFLOW
from harness.simulator import Card

CARD = Card("GeForce GTX 1050", "6.1", 2000, 0)

old_tensorflows = pytest.mark.environments("conda-tf11", "conda-tf114")
pytorches = pytest.mark.environments(PYTORCH, "conda-torch")

# Prints the ConfigProto as it crosses into TensorFlow's C library, which is after all that the hook does.
SESSION_SPY = """
    import json
    import tensorflow as tf
    from tensorflow.python.client import session

    make_options = session.tf_session.TF_NewSessionOptions

    def spy(target=None, config=None):
        gpu = (config or tf.ConfigProto()).gpu_options
        threads = config.inter_op_parallelism_threads if config else 0
        print(json.dumps([gpu.allow_growth, round(gpu.per_process_gpu_memory_fraction, 6), threads]))
        return make_options(target=target, config=config)

    session.tf_session.TF_NewSessionOptions = spy
"""
IMPLICIT_SESSION = """
    one = tf.constant(1)
    with tf.train.MonitoredSession() as implicit:
        assert implicit.run(one) == 1
"""
OWN_FRACTION = """
    config = tf.ConfigProto(inter_op_parallelism_threads=3)
    config.gpu_options.per_process_gpu_memory_fraction = 0.8
    assert tf.Session(config=config).run(tf.constant(1)) == 1
    assert config.gpu_options.per_process_gpu_memory_fraction == 0.8 and not config.gpu_options.allow_growth
"""


@pytest.fixture
def run_script(gpuwhy, tmp_path):
    """Gives the outcome, and the last attempt's settings by name."""

    def run(python, source, *options, variables=None, flags=()):
        script, report = tmp_path / "script.py", tmp_path / "report.json"
        script.write_text(textwrap.dedent(source))
        outcome = gpuwhy("run", "--report", report, *options, "--", python, *flags, script, variables=variables)
        settings = json.loads(report.read_text())["reports"][-1]["attempt"]["settings"]
        return outcome.succeeded(), {setting["name"]: setting for setting in settings}

    return run


@pytest.fixture
def on_card(run_script, simulator, environment):
    return lambda source, *options, **variables: run_script(
        environment.python, source, *options, variables=simulator.machine([CARD], environment) | variables
    )


@old_tensorflows
@pytest.mark.parametrize(
    ("session", "options", "received"),
    [
        (IMPLICIT_SESSION, ["--fix"], [False, 0, 0]),
        (IMPLICIT_SESSION, ["--memory-growth"], [True, 0, 0]),
        (IMPLICIT_SESSION, ["--memory-limit", "0.3"], [False, 0.3, 0]),
        (OWN_FRACTION, ["--memory-growth"], [True, 0.8, 3]),
        (OWN_FRACTION, ["--memory-limit", "600MiB"], [False, 0.3, 3]),
        (OWN_FRACTION, ["--memory-limit", "0.9"], [False, 0.8, 3]),
    ],
    ids=["untouched", "implicit-growth", "implicit-limit", "own-growth", "own-limit", "own-is-lower"],
)
def test_the_config_that_a_session_receives(run_script, simulator, environment, session, options, received):
    outcome, _ = run_script(environment.python, SESSION_SPY + session, *options, variables=simulator.machine([CARD]))
    assert json.loads(outcome.stdout) == received


@pytest.mark.environments("conda-tf114")
def test_standalone_keras_gets_growth_and_one_thread_for_a_plain_generator(run_script, simulator, environment):
    source = """
        import ctypes, os, time
        import keras
        import numpy as np

        def batches(parent=os.getpid()):
            while True:
                if os.getpid() != parent:
                    ctypes.CDLL("libcuda.so.1").gpusimTakeMemory(0, ctypes.c_size_t(450 << 20))
                    time.sleep(3)
                    raise RuntimeError("failed to create cublas handle: CUBLAS_STATUS_ALLOC_FAILED")
                yield np.ones((2, 1)), np.ones((2, 1))

        model = keras.Sequential([keras.layers.Dense(1, input_shape=(1,))])
        model.compile("sgd", "mse")
        model.fit_generator(batches(), 50, workers=4, use_multiprocessing=True, verbose=0)
        print(keras.backend.get_session()._config.gpu_options.allow_growth)
    """
    outcome, settings = run_script(
        environment.python, source, "--fix", "--memory-growth", variables=simulator.machine([CARD])
    )
    assert outcome.stdout == "True\n"
    assert settings["workers"]["detail"] == "Keras feeds the data from 1 thread"


@pytest.mark.environments(TENSORFLOW)
def test_an_eager_script_keeps_its_own_growth_under_a_limit(on_card):
    source = """
        import tensorflow as tf
        tf.config.experimental.set_memory_growth(tf.config.list_physical_devices("GPU")[0], True)
        tf.constant(1.0)
    """
    outcome, settings = on_card(source, "--memory-limit", "0.25", TF_DEVICE_MIN_SYS_MEMORY_IN_MB="100")
    assert "GPU:0 with 500 MB memory" in outcome.stderr
    assert settings["memory-limit"]["status"] == "applied"


@pytest.mark.environments(TENSORFLOW)
def test_logical_devices_share_a_limit(on_card):
    source = """
        import tensorflow as tf
        halves = [tf.config.LogicalDeviceConfiguration(memory_limit=800)] * 2
        tf.config.set_logical_device_configuration(tf.config.list_physical_devices("GPU")[0], halves)
        tf.constant(1.0)
    """
    outcome, _ = on_card(source, "--memory-limit", "600MiB")
    assert "GPU:1 with 300 MB memory" in outcome.stderr


@pytest.mark.environments(TENSORFLOW)
def test_a_script_may_still_hide_the_gpu_after_its_imports(on_card):
    source = """
        import os
        import tensorflow as tf
        os.environ["CUDA_VISIBLE_DEVICES"] = "-1"
        print(tf.constant(1.0).device)
    """
    outcome, settings = on_card(source, "--memory-growth", "--device", "0")
    assert "CPU:0" in outcome.stdout
    assert {setting["status"] for setting in settings.values()} == {"not-applied"}


@pytorches
def test_pytorchs_cap_holds_against_the_script_and_starts_no_cuda_before_a_fork(on_card):
    source = """
        import os
        import torch
        if os.fork():
            os._exit(os.waitstatus_to_exitcode(os.wait()[1]))
        print(round(torch.cuda.get_per_process_memory_fraction(), 3))
        torch.cuda.set_per_process_memory_fraction(0.9)
        torch.empty(500 << 20, dtype=torch.uint8, device="cuda")
        try:
            torch.empty(700 << 20, dtype=torch.uint8, device="cuda")
        except torch.OutOfMemoryError:
            print("refused")
    """
    outcome, settings = on_card(source, "--memory-limit", "600MiB")
    assert outcome.stdout == "0.3\nrefused\n"
    assert settings["memory-limit"]["detail"].endswith("through PYTORCH_CUDA_ALLOC_CONF")


@pytest.mark.environments(PYTORCH)
def test_pytorchs_cap_is_set_by_call_where_the_variable_does_not_hold(on_card):
    source = "import torch; print(round(torch.cuda.get_per_process_memory_fraction(), 3))"
    outcome, settings = on_card(
        source, "--memory-limit", "0.3", PYTORCH_CUDA_ALLOC_CONF="per_process_memory_fraction:0.9"
    )
    assert outcome.stdout == "0.3\n"
    assert settings["memory-limit"]["detail"].endswith("through set_per_process_memory_fraction")


@pytest.mark.environments(PYTORCH)
def test_loader_workers_that_use_the_gpu_are_spawned(on_card):
    source = """
        import torch

        class OnGpu(torch.utils.data.Dataset):
            def __len__(self):
                return 2

            def __getitem__(self, index):
                return torch.zeros(1, device="cuda").numel()

        if __name__ == "__main__":
            torch.zeros(1, device="cuda")
            print(len(list(torch.utils.data.DataLoader(OnGpu(), num_workers=1))))
    """
    outcome, settings = on_card(source, "--fix")
    assert "error[fork-after-init]" in outcome.stderr
    assert outcome.stdout == "2\n"
    assert (settings["workers"]["value"], settings["workers"]["status"]) == ("spawn", "applied")


@pytest.mark.environments("pip-jax")
def test_jax_reads_both_settings_even_if_the_script_sets_the_rival_variable(run_script, simulator, environment):
    source = """
        import os
        os.environ["XLA_CLIENT_MEM_FRACTION"] = "0.9"
        import jax
        from jaxlib import xla_client
        jax.devices()
        options = xla_client.generate_pjrt_gpu_plugin_options()
        print(options["memory_fraction"], options["preallocate"])
    """
    variables = simulator.machine([CARD]) | {"JAX_PLATFORMS": "cpu", "JAX_SKIP_CUDA_CONSTRAINTS_CHECK": "1"}
    options = ("--memory-growth", "--memory-limit", "600MiB")
    outcome, settings = run_script(environment.python, source, *options, variables=variables)
    assert outcome.stdout == "0.3 False\n"
    assert "XLA_PYTHON_CLIENT_MEM_FRACTION" in settings["memory-limit"]["detail"]


def assert_own_sitecustomize_runs(run_script, python, folder):
    (folder / "site").mkdir()
    (folder / "site/sitecustomize.py").write_text("GREETING = 'mine'\n")
    source = """
        import os, sys, sitecustomize
        os.environ["CUDA_VISIBLE_DEVICES"] = "0"
        assert not [entry for entry in sys.path if "gpuwhy-" in entry]
        print(sitecustomize.GREETING + " " + os.environ["CUDA_VISIBLE_DEVICES"])
    """
    outcome, settings = run_script(python, source, "--cpu", variables={"PYTHONPATH": str(folder / "site")})
    assert outcome.stdout == "mine -1\n"
    assert "CUDA_VISIBLE_DEVICES=0 was overruled" in settings["cpu"]["detail"]


def test_the_users_sitecustomize_runs_and_a_script_cannot_undo_cpu(run_script, tmp_path):
    assert_own_sitecustomize_runs(run_script, sys.executable, tmp_path)


@pytest.mark.environments("conda-tf11")
def test_the_same_on_python_2(run_script, environment, tmp_path):
    assert_own_sitecustomize_runs(run_script, environment.python, tmp_path)


@pytest.mark.parametrize("flag", ["-I", "-E", "-S"])
def test_a_skipped_hook_is_reported(run_script, flag):
    outcome, settings = run_script(sys.executable, "pass", "--memory-growth", flags=[flag])
    assert settings["memory-growth"]["status"] == "unconfirmed"
    assert "the hook did not run" in outcome.stderr


def test_a_framework_whose_private_parts_changed_still_runs(run_script, tmp_path):
    (tmp_path / "torch").mkdir()
    (tmp_path / "torch/__init__.py").write_text("__version__ = '9.0'\n")
    outcome, settings = run_script(sys.executable, "import torch; print('ran')", "--memory-limit", "0.3")
    assert outcome.stdout == "ran\n"
    assert "does not fit this release" in settings["memory-limit"]["detail"]
