"""Saves each case's model, and reports its parameters and the peak of TensorFlow's allocator."""

import os

# The CPU's default allocator keeps no statistics, and oneDNN adds buffers that a GPU does not have.
os.environ.update(TF_CPU_ALLOCATOR_USE_BFC="true", TF_ENABLE_ONEDNN_OPTS="0", NO_GCE_CHECK="true")

import gc

import cases
import keras
import keras_models
import numpy as np
import tensorflow as tf

DEVICE = "GPU:0" if tf.config.list_physical_devices("GPU") else "CPU:0"
OPTIMIZERS = {
    "sgd": keras.optimizers.SGD,
    "momentum": lambda: keras.optimizers.SGD(momentum=0.9),
    "adam": keras.optimizers.Adam,
    "rmsprop": keras.optimizers.RMSprop,
    "adagrad": keras.optimizers.Adagrad,
}


def build(case):
    if "application" in case:
        return getattr(keras.applications, case["application"])(weights=None, **case.get("arguments", {}))
    return getattr(keras_models, case["builder"])(**case.get("arguments", {}))


def zeros(tensors, batch):
    arrays = [np.zeros((batch, *tensor.shape[1:]), tf.as_dtype(tensor.dtype).as_numpy_dtype) for tensor in tensors]
    return arrays[0] if len(arrays) == 1 else arrays


def peak(model, options):
    inputs = zeros(model.inputs, options.batch_size)
    targets = zeros(model.outputs, options.batch_size)
    optimizer = OPTIMIZERS[options.optimizer]()
    optimizer.jit_compile = False
    if DEVICE == "GPU:0":
        # Keras 2 sizes a tensor by counting distinct tokens, which the simulator cannot do.
        optimizer._deduplicate_sparse_grad = lambda gradients: gradients
    model.compile(optimizer=optimizer, loss="mse", jit_compile=False)
    step = model.predict_on_batch if options.inference else lambda x: model.train_on_batch(x, targets)
    step(inputs)
    gc.collect()
    tf.config.experimental.reset_memory_stats(DEVICE)
    step(inputs)
    return tf.config.experimental.get_memory_info(DEVICE)["peak"]


def measure(case, options, folder):
    keras.backend.clear_session()
    keras.mixed_precision.set_global_policy("mixed_float16" if options and options.precision == "mixed" else "float32")
    model = build(case)
    folder.mkdir(exist_ok=True)
    paths = [folder / f"model.{form}" for form in case.get("formats", ["json"])]
    for path in paths:
        if path.suffix == ".json":
            path.write_text(model.to_json())
        else:
            model.save(str(path))
    result = {"paths": [str(path) for path in paths], "parameters": model.count_params()}
    result["trainable"] = sum(int(np.prod(weight.shape)) for weight in model.trainable_weights)
    return {**result, "peak": peak(model, options)} if options else result


# One operation at a time, so that the peak does not depend on timing.
tf.config.threading.set_inter_op_parallelism_threads(1)
cases.run(measure)
