"""A Keras LSTM that learns the next value of a sine wave."""

import argparse

import numpy as np
import tensorflow as tf

parser = argparse.ArgumentParser()
parser.add_argument("--fraction", type=float, help="the share of the card for TensorFlow's pool")
options = parser.parse_args()

if options.fraction:
    config = tf.compat.v1.ConfigProto()
    config.gpu_options.per_process_gpu_memory_fraction = options.fraction
    session = tf.compat.v1.Session(config=config)

tf.random.set_seed(1)
wave = np.sin(np.arange(268, dtype="float32") / 4)
windows = np.stack([wave[start : start + 12] for start in range(256)])[..., None]

model = tf.keras.Sequential(
    [
        # This activation was the default of Keras 2.2. With it the layer multiplies through cuBLAS, and not cuDNN.
        tf.keras.layers.LSTM(16, recurrent_activation="hard_sigmoid", input_shape=(12, 1)),
        tf.keras.layers.Dense(1),
    ]
)
# The newer optimizers compile their update step with XLA, which needs a CUDA compiler.
optimizers = getattr(tf.keras.optimizers, "legacy", tf.keras.optimizers)
model.compile(optimizer=optimizers.Adam(0.01), loss="mse")
report = tf.keras.callbacks.LambdaCallback(on_epoch_end=lambda _, logs: print("loss", logs["loss"], flush=True))
model.fit(windows, wave[12:], batch_size=32, epochs=4, verbose=0, callbacks=[report])
print("finished on", model.weights[0].device.split("device:")[1])
