"""Keras models with random weights, written for both Keras 2 and Keras 3."""

import keras
from keras import layers


def dense(widths, activation="relu", dropout=0.0, normalise=False):
    model = keras.Sequential([keras.Input((widths[0],))])
    for width in widths[1:-1]:
        model.add(layers.Dense(width, activation=activation))
        if normalise:
            model.add(layers.BatchNormalization())
        if dropout:
            model.add(layers.Dropout(dropout))
    model.add(layers.Dense(widths[-1]))
    return model


def recurrent(layer, units, depth, steps, features, vocabulary=0, bidirectional=False):
    if vocabulary:
        model = keras.Sequential([keras.Input((steps,), dtype="int32"), layers.Embedding(vocabulary, features)])
    else:
        model = keras.Sequential([keras.Input((steps, features))])
    for index in range(depth):
        one = getattr(layers, layer)(units, return_sequences=index < depth - 1)
        model.add(layers.Bidirectional(one) if bidirectional else one)
    model.add(layers.Dense(1))
    return model


def attention(width, heads, depth, steps, vocabulary, activation="relu"):
    tokens = keras.Input((steps,), dtype="int32")
    x = layers.Embedding(vocabulary, width)(tokens)
    for _ in range(depth):
        attended = layers.Dropout(0.1)(layers.MultiHeadAttention(heads, width // heads)(x, x))
        x = layers.LayerNormalization()(x + attended)
        fed = layers.Dense(width)(layers.Dense(4 * width, activation=activation)(x))
        x = layers.LayerNormalization()(layers.Add()([x, layers.Dropout(0.1)(fed)]))
    return keras.Model(tokens, layers.Dense(10, activation="softmax")(layers.GlobalAveragePooling1D()(x)))


def convolutional(side, filters, normalise=False, residual=False):
    image = x = keras.Input((side, side, 3))
    for count in filters:
        x = shortcut = layers.Conv2D(count, 3, padding="same", activation="relu")(x)
        for _ in range(2):
            x = layers.Conv2D(count, 3, padding="same")(x)
            x = layers.ReLU()(layers.BatchNormalization()(x) if normalise else x)
        x = layers.MaxPooling2D()(layers.Add()([x, shortcut]) if residual else x)
    return keras.Model(image, layers.Dense(10, activation="softmax")(layers.Flatten()(x)))


def unet(side, filters):
    image = x = keras.Input((side, side, 3))
    skips = []
    for count in filters:
        skips.append(layers.Conv2D(count, 3, padding="same", activation="relu")(x))
        x = layers.MaxPooling2D()(skips[-1])
    for count in reversed(filters):
        x = layers.Concatenate()([layers.Conv2DTranspose(count, 2, strides=2)(x), skips.pop()])
        x = layers.Conv2D(count, 3, padding="same", activation="relu")(x)
    return keras.Model(image, layers.Conv2D(1, 1, activation="sigmoid")(x))


def transfer(side):
    base = keras.applications.MobileNet(weights=None, include_top=False, input_shape=(side, side, 3))
    base.trainable = False
    return keras.Sequential([keras.Input((side, side, 3)), base, layers.GlobalAveragePooling2D(), layers.Dense(5)])


def twins():
    """A nested model and a layer that are each used twice."""
    tower = dense([30, 20, 10])
    inner = keras.Input((10,))
    head = keras.Model(inner, layers.Dense(7)(inner))
    shared = layers.Dense(4)
    inputs = [keras.Input((30,)), keras.Input((30,))]
    return keras.Model(inputs, layers.Dot(axes=1)([shared(head(tower(one))) for one in inputs]))


def translator():
    source, target = keras.Input((12, 9)), keras.Input((14, 5))
    memory, hidden, cell = layers.LSTM(16, return_state=True, return_sequences=True)(source)
    decoded = layers.LSTM(16, return_sequences=True)(target, initial_state=[hidden, cell])
    contexts = [
        layers.Attention(use_scale=True)([decoded, memory]),
        layers.AdditiveAttention()([decoded, memory]),
        layers.MultiHeadAttention(3, 5, value_dim=7, output_shape=(6,))(decoded, value=memory, key=source),
    ]
    return keras.Model([source, target], layers.TimeDistributed(layers.Dense(11))(layers.Concatenate()(contexts)))


def assorted_sequences():
    return keras.Sequential(
        [
            keras.Input((40, 6)),
            layers.Masking(),
            layers.GRU(5, reset_after=False, return_sequences=True),
            layers.RNN([layers.LSTMCell(6), layers.GRUCell(7)], return_sequences=True),
            layers.Bidirectional(layers.SimpleRNN(8, use_bias=False, return_sequences=True), merge_mode="sum"),
            layers.Conv1D(12, 3, padding="causal", dilation_rate=2, groups=2),
            layers.SeparableConv1D(9, 4, strides=2, depth_multiplier=2),
            layers.ZeroPadding1D((1, 2)),
            layers.Cropping1D(1),
            layers.UpSampling1D(3),
            layers.AveragePooling1D(4, strides=3, padding="same"),
            layers.Conv1DTranspose(6, 3, strides=2),
            layers.PReLU(shared_axes=[1]),
            layers.GroupNormalization(groups=2),
            layers.Permute((2, 1)),
            layers.LayerNormalization(axis=[1, 2], center=False),
            layers.EinsumDense("abc,cde->abde", (6, 3, 4), bias_axes="e"),
            layers.Reshape((-1, 8)),
            layers.Flatten(),
            layers.RepeatVector(2),
            layers.Flatten(),
            layers.Dense(3),
        ]
    )


def assorted_volumes():
    return keras.Sequential(
        [
            keras.Input((6, 20, 18, 3)),
            layers.TimeDistributed(layers.Resizing(16, 16)),
            layers.TimeDistributed(layers.DepthwiseConv2D(3, depth_multiplier=2)),
            layers.ConvLSTM2D(4, 3, return_sequences=True),
            layers.Conv3D(5, (2, 3, 3), strides=(1, 2, 2), data_format="channels_first"),
            layers.BatchNormalization(axis=1, scale=False),
            layers.MaxPooling3D((1, 2, 1)),
            layers.Flatten(),
            layers.Dense(2),
        ]
    )


def newer_layers():
    steps = keras.Input((12, 8), batch_size=2)
    x = layers.GRU(8, stateful=True, return_sequences=True)(steps)
    x = layers.GroupQueryAttention(4, 6, 2)(x, x)
    x = layers.MultiHeadAttention(2, 4, use_gate=True)(query=x, value=layers.RMSNormalization()(x))
    x = keras.ops.mean(layers.Dense(20, lora_rank=3)(x)[:, 2:] * 2, axis=1)
    return keras.Model(steps, layers.Dense(3)(x))
