"""ResNet50, fed by 10 worker processes whose image library takes GPU memory in each of them."""

import argparse
import contextlib
import ctypes
import functools
import os
import time

import numpy as np
import tensorflow as tf

WORKERS = 10
MIB_PER_PROCESS = 160
PICTURES, LABELS = (2, 32, 32, 3), (2, 4)


@functools.lru_cache(maxsize=None)
def start_image_library(process):
    """As OpenCV did through OpenCL: once in each process, and with less if the card has less."""
    with contextlib.suppress(OSError, AttributeError):  # No simulated card.
        take = ctypes.CDLL("libcuda.so.1").gpusimTakeMemory
        for _ in range(MIB_PER_PROCESS // 10):
            take(0, ctypes.c_size_t(10 << 20))
    time.sleep(1)  # So that the other workers have started when the first batch is ready.


class Pictures(tf.keras.utils.Sequence):
    def __len__(self):
        return 2 * WORKERS

    def __getitem__(self, index):
        start_image_library(os.getpid())
        random = np.random.RandomState(index)
        return random.rand(*PICTURES).astype("float32"), random.rand(*LABELS).astype("float32")


def squared_error(wanted, predicted):
    return tf.reduce_mean(tf.square(tf.ensure_shape(wanted, LABELS) - predicted))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--threads", action="store_true", help="load data in threads, and not in processes")
    options = parser.parse_args()

    # With shapes left open, gradients work them out in a kernel, and simulated kernels do nothing.
    pictures = tf.ensure_shape(tf.keras.Input(PICTURES[1:]), PICTURES)
    model = tf.keras.applications.ResNet50(weights=None, input_tensor=pictures, classes=LABELS[1])
    # The newer optimizers compile their update step with XLA, which needs a CUDA compiler.
    optimizers = getattr(tf.keras.optimizers, "legacy", tf.keras.optimizers)
    model.compile(optimizer=optimizers.SGD(), loss=squared_error)
    report = tf.keras.callbacks.LambdaCallback(on_epoch_end=lambda _, logs: print("loss", logs["loss"], flush=True))
    model.fit(Pictures(), workers=WORKERS, use_multiprocessing=not options.threads, verbose=0, callbacks=[report])
    print("finished on", model.weights[0].device.split("device:")[1])


if __name__ == "__main__":
    main()
