// cuDNN: a handle costs memory, and the older convolution API accepts everything.
#include "common/config.h"
#include "common/faults.h"
#include "libraries/handles.h"

#include <cudnn.h>

// cuDNN 9 renumbered its statuses, and made room in its version number for minor releases above 9.
#if CUDNN_RELEASE < 90000
enum {
    NOT_INITIALIZED = 1,
    BAD_PARAM = 3,
    INTERNAL_ERROR = 4,
    EXECUTION_FAILED = 8,
    MAJOR_UNIT = 1000
};
#else
enum {
    NOT_INITIALIZED = CUDNN_STATUS_NOT_INITIALIZED,
    BAD_PARAM = CUDNN_STATUS_BAD_PARAM,
    INTERNAL_ERROR = CUDNN_STATUS_INTERNAL_ERROR,
    EXECUTION_FAILED = CUDNN_STATUS_EXECUTION_FAILED,
    MAJOR_UNIT = 10000,
};
#endif

enum {
    SUCCESS = CUDNN_STATUS_SUCCESS
};

#define STATUS(name) {name, "CUDNN_STATUS_" #name, NULL}

const struct status STATUSES[] = {
    STATUS(SUCCESS),        STATUS(NOT_INITIALIZED),  STATUS(BAD_PARAM),
    STATUS(INTERNAL_ERROR), STATUS(EXECUTION_FAILED), {0, NULL, NULL},
};

const char *cudnnGetErrorString(cudnnStatus_t status) {
    const struct status *known = find_status((int)status);
    return known ? known->name : "CUDNN_UNKNOWN_STATUS";
}

size_t cudnnGetVersion(void) {
    return CUDNN_RELEASE;
}

size_t cudnnGetCudartVersion(void) {
    return RELEASE;
}

cudnnStatus_t cudnnGetProperty(libraryPropertyType type, int *value) {
    RETURN_IF_FAULT();
    const int parts[] = {
        [MAJOR_VERSION] = CUDNN_RELEASE / MAJOR_UNIT,
        [MINOR_VERSION] = CUDNN_RELEASE % MAJOR_UNIT / 100,
        [PATCH_LEVEL] = CUDNN_RELEASE % 100,
    };
    *value = parts[type] + is_set_wrong(__func__);
    return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnCreate(cudnnHandle_t *handle) {
    RETURN_IF_FAULT();
    bool created = create_library_handle((void **)handle, configured_bytes("GPUSIM_CUDNN_MIB", 200));
    return created ? CUDNN_STATUS_SUCCESS : (cudnnStatus_t)INTERNAL_ERROR;
}

cudnnStatus_t cudnnDestroy(cudnnHandle_t handle) {
    RETURN_IF_FAULT();
    destroy_library_handle(handle);
    return CUDNN_STATUS_SUCCESS;
}

// Each direction of a convolution has one algorithm, number 0, which needs no workspace.
#define DIRECTION(Name, Short, Input, Other, Output)                                                                   \
    cudnnStatus_t cudnnGetConvolution##Name##Algorithm_v7(                                                             \
        cudnnHandle_t handle, Input input, Other other, cudnnConvolutionDescriptor_t convolution, Output output,       \
        int requested, int *returned, cudnnConvolution##Short##AlgoPerf_t results[]) {                                 \
        RETURN_IF_FAULT();                                                                                             \
        results[0] = (cudnnConvolution##Short##AlgoPerf_t){.status = CUDNN_STATUS_SUCCESS};                            \
        *returned = 1;                                                                                                 \
        return CUDNN_STATUS_SUCCESS;                                                                                   \
    }                                                                                                                  \
                                                                                                                       \
    cudnnStatus_t cudnnGetConvolution##Name##WorkspaceSize(cudnnHandle_t handle, Input input, Other other,             \
                                                           cudnnConvolutionDescriptor_t convolution, Output output,    \
                                                           cudnnConvolution##Short##Algo_t algorithm, size_t *bytes) { \
        RETURN_IF_FAULT();                                                                                             \
        *bytes = 0;                                                                                                    \
        return CUDNN_STATUS_SUCCESS;                                                                                   \
    }

DIRECTION(Forward, Fwd, cudnnTensorDescriptor_t, cudnnFilterDescriptor_t, cudnnTensorDescriptor_t)
DIRECTION(BackwardData, BwdData, cudnnFilterDescriptor_t, cudnnTensorDescriptor_t, cudnnTensorDescriptor_t)
DIRECTION(BackwardFilter, BwdFilter, cudnnTensorDescriptor_t, cudnnTensorDescriptor_t, cudnnFilterDescriptor_t)
