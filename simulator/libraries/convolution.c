// cuDNN: on request, the host works out a plain convolution whose tensors were described through the 4d calls.
#include "common/faults.h"
#include "libraries/shape.h"

#include <cudnn.h>
#include <stdlib.h>

struct cudnnConvolutionStruct {
    bool plain;
};

#define DESCRIPTOR(Kind, Contents)                                                                                     \
    cudnnStatus_t cudnnCreate##Kind##Descriptor(cudnn##Kind##Descriptor_t *descriptor) {                               \
        RETURN_IF_FAULT();                                                                                             \
        const size_t bytes = sizeof(Contents);                                                                         \
        *descriptor = calloc(1, bytes);                                                                                \
        return CUDNN_STATUS_SUCCESS;                                                                                   \
    }                                                                                                                  \
                                                                                                                       \
    cudnnStatus_t cudnnDestroy##Kind##Descriptor(cudnn##Kind##Descriptor_t descriptor) {                               \
        RETURN_IF_FAULT();                                                                                             \
        free(descriptor);                                                                                              \
        return CUDNN_STATUS_SUCCESS;                                                                                   \
    }

DESCRIPTOR(Tensor, struct shape)
DESCRIPTOR(Filter, struct shape)
DESCRIPTOR(Convolution, struct cudnnConvolutionStruct)

static cudnnStatus_t describe(void *descriptor, cudnnTensorFormat_t format, cudnnDataType_t type, struct shape shape) {
    if (format == CUDNN_TENSOR_NCHW && type == CUDNN_DATA_FLOAT) {
        *(struct shape *)descriptor = shape;
    }
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnSetTensor4dDescriptor(cudnnTensorDescriptor_t tensorDesc, cudnnTensorFormat_t format,
                                         cudnnDataType_t dataType, int n, int c, int h, int w) {
    RETURN_IF_FAULT();
    return describe(tensorDesc, format, dataType, (struct shape){n, c, h, w});
}

cudnnStatus_t cudnnSetFilter4dDescriptor(cudnnFilterDescriptor_t filterDesc, cudnnDataType_t dataType,
                                         cudnnTensorFormat_t format, int k, int c, int h, int w) {
    RETURN_IF_FAULT();
    return describe(filterDesc, format, dataType, (struct shape){k, c, h, w});
}

cudnnStatus_t cudnnSetConvolution2dDescriptor(cudnnConvolutionDescriptor_t convDesc, int pad_h, int pad_w, int u, int v,
                                              int dilation_h, int dilation_w, cudnnConvolutionMode_t mode,
                                              cudnnDataType_t computeType) {
    RETURN_IF_FAULT();
    convDesc->plain = pad_h == 0 && pad_w == 0 && u == 1 && v == 1 && dilation_h == 1 && dilation_w == 1 &&
                      mode == CUDNN_CROSS_CORRELATION && computeType == CUDNN_DATA_FLOAT;
    return CUDNN_STATUS_SUCCESS;
}

static int offset(const struct shape *shape, int index, int channel, int row, int column) {
    return ((index * shape->channels + channel) * shape->height + row) * shape->width + column;
}

// `corner` is the window's first value in the image's first channel.
static float weigh_window(const struct shape *image, const float *corner, const struct shape *filter,
                          const float *weights) {
    float sum = 0;
    for (int channel = 0; channel < filter->channels; channel++) {
        for (int row = 0; row < filter->height; row++) {
            for (int column = 0; column < filter->width; column++) {
                sum += corner[offset(image, 0, channel, row, column)] * *weights++;
            }
        }
    }
    return sum;
}

cudnnStatus_t cudnnConvolutionForward(cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t xDesc,
                                      const void *x, cudnnFilterDescriptor_t wDesc, const void *w,
                                      cudnnConvolutionDescriptor_t convDesc, cudnnConvolutionFwdAlgo_t algo,
                                      void *workSpace, size_t workSpaceSizeInBytes, const void *beta,
                                      cudnnTensorDescriptor_t yDesc, void *y) {
    RETURN_IF_FAULT();
    if (!computes_references() || !convDesc->plain) {
        return CUDNN_STATUS_SUCCESS;
    }
    const struct shape *in = (void *)xDesc;
    const struct shape *filter = (void *)wDesc;
    const struct shape *out = (void *)yDesc;
    if (in->channels != filter->channels || out->count != in->count || out->channels != filter->count ||
        out->height != in->height - filter->height + 1 || out->width != in->width - filter->width + 1) {
        return CUDNN_STATUS_BAD_PARAM;
    }
    float *next = y;
    for (int image = 0; image < out->count; image++) {
        for (int channel = 0; channel < out->channels; channel++) {
            const float *weights = (const float *)w + offset(filter, channel, 0, 0, 0);
            for (int place = 0; place < out->height * out->width; place++, next++) {
                const float *corner = (const float *)x + offset(in, image, 0, place / out->width, place % out->width);
                *next =
                    *(const float *)alpha * weigh_window(in, corner, filter, weights) + *(const float *)beta * *next;
            }
        }
    }
    *(float *)y += (float)is_set_wrong(__func__);
    return CUDNN_STATUS_SUCCESS;
}
