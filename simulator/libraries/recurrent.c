// cuDNN: where the weights of a one-layer LSTM lie, which PyTorch asks before it runs one. Nothing is computed.
#include "common/faults.h"
#include "libraries/shape.h"

#include <cudnn.h>
#include <stdlib.h>

enum {
    GATES = 4
};

struct cudnnRNNStruct {
    int inputs, units;
};

cudnnStatus_t cudnnCreateRNNDescriptor(cudnnRNNDescriptor_t *rnnDesc) {
    RETURN_IF_FAULT();
    *rnnDesc = calloc(1, sizeof **rnnDesc);
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnDestroyRNNDescriptor(cudnnRNNDescriptor_t rnnDesc) {
    RETURN_IF_FAULT();
    free(rnnDesc);
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnSetRNNDescriptor_v8(cudnnRNNDescriptor_t rnnDesc, cudnnRNNAlgo_t algo, cudnnRNNMode_t cellMode,
                                       cudnnRNNBiasMode_t biasMode, cudnnDirectionMode_t dirMode,
                                       cudnnRNNInputMode_t inputMode, cudnnDataType_t dataType,
                                       cudnnDataType_t mathPrec, cudnnMathType_t mathType, int32_t inputSize,
                                       int32_t hiddenSize, int32_t projSize, int32_t numLayers,
                                       cudnnDropoutDescriptor_t dropoutDesc, uint32_t auxFlags) {
    RETURN_IF_FAULT();
    *rnnDesc = (struct cudnnRNNStruct){inputSize, hiddenSize};
    return CUDNN_STATUS_SUCCESS;
}

// The matrices for the input come first, then those for the state, then the biases.
static size_t matrix_start(cudnnRNNDescriptor_t rnn, int matrix) {
    int columns = matrix < GATES ? matrix * rnn->inputs : GATES * rnn->inputs + (matrix - GATES) * rnn->units;
    return (size_t)columns * rnn->units;
}

static size_t bias_start(cudnnRNNDescriptor_t rnn, int bias) {
    return matrix_start(rnn, 2 * GATES) + (size_t)bias * rnn->units;
}

cudnnStatus_t cudnnGetRNNWeightSpaceSize(cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, size_t *weightSpaceSize) {
    RETURN_IF_FAULT();
    *weightSpaceSize = bias_start(rnnDesc, 2 * GATES) * sizeof(float);
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnGetRNNWeightParams(cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, int32_t pseudoLayer,
                                      size_t weightSpaceSize, const void *weightSpace, int32_t linLayerID,
                                      cudnnTensorDescriptor_t mDesc, void **mAddr, cudnnTensorDescriptor_t bDesc,
                                      void **bAddr) {
    RETURN_IF_FAULT();
    if (mDesc) {
        int columns = linLayerID < GATES ? rnnDesc->inputs : rnnDesc->units;
        *(struct shape *)mDesc = (struct shape){1, rnnDesc->units, columns, 1};
    }
    if (bDesc) {
        *(struct shape *)bDesc = (struct shape){1, rnnDesc->units, 1, 1};
    }
    if (mAddr) {
        *mAddr = (float *)weightSpace + matrix_start(rnnDesc, linLayerID);
    }
    if (bAddr) {
        *bAddr = (float *)weightSpace + bias_start(rnnDesc, linLayerID);
    }
    return CUDNN_STATUS_SUCCESS;
}

// Only for the descriptors that the function above filled in.
cudnnStatus_t cudnnGetTensorNdDescriptor(cudnnTensorDescriptor_t tensorDesc, int nbDimsRequested,
                                         cudnnDataType_t *dataType, int *nbDims, int dimA[], int strideA[]) {
    RETURN_IF_FAULT();
    const struct shape *shape = (void *)tensorDesc;
    const int sizes[] = {shape->count, shape->channels, shape->height};
    *dataType = CUDNN_DATA_FLOAT;
    *nbDims = sizeof sizes / sizeof *sizes;
    for (int i = 0; i < *nbDims && i < nbDimsRequested; i++) {
        dimA[i] = sizes[i];
    }
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnGetRNNTempSpaceSizes(cudnnHandle_t handle, cudnnRNNDescriptor_t rnnDesc, cudnnForwardMode_t fwdMode,
                                        cudnnRNNDataDescriptor_t xDesc, size_t *workSpaceSize,
                                        size_t *reserveSpaceSize) {
    RETURN_IF_FAULT();
    *workSpaceSize = 0;
    if (reserveSpaceSize) {
        *reserveSpaceSize = 0;
    }
    return CUDNN_STATUS_SUCCESS;
}
