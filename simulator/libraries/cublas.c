// cuBLAS: a handle costs memory, and only a plain product is computed, on request.
#include "common/config.h"
#include "common/faults.h"
#include "libraries/handles.h"

#include <cublas_v2.h>

#define STATUS(name) {name, #name, #name}

const struct status STATUSES[] = {
    STATUS(CUBLAS_STATUS_SUCCESS),        STATUS(CUBLAS_STATUS_NOT_INITIALIZED), STATUS(CUBLAS_STATUS_ALLOC_FAILED),
    STATUS(CUBLAS_STATUS_INVALID_VALUE),  STATUS(CUBLAS_STATUS_ARCH_MISMATCH),   STATUS(CUBLAS_STATUS_EXECUTION_FAILED),
    STATUS(CUBLAS_STATUS_INTERNAL_ERROR), STATUS(CUBLAS_STATUS_NOT_SUPPORTED),   {0, NULL, NULL},
};

const char *cublasGetStatusName(cublasStatus_t status) {
    const struct status *known = find_status((int)status);
    return known ? known->name : "unknown status";
}

const char *cublasGetStatusString(cublasStatus_t status) {
    return cublasGetStatusName(status);
}

cublasStatus_t cublasGetProperty(libraryPropertyType type, int *value) {
    RETURN_IF_FAULT();
    const int parts[] = {[MAJOR_VERSION] = RELEASE / 1000, [MINOR_VERSION] = RELEASE % 1000 / 10, [PATCH_LEVEL] = 0};
    *value = parts[type] + is_set_wrong(__func__);
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasCreate_v2(cublasHandle_t *handle) {
    RETURN_IF_FAULT();
    bool created = create_library_handle((void **)handle, configured_bytes("GPUSIM_CUBLAS_MIB", 100));
    return created ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_ALLOC_FAILED;
}

cublasStatus_t cublasDestroy_v2(cublasHandle_t handle) {
    RETURN_IF_FAULT();
    destroy_library_handle(handle);
    return CUBLAS_STATUS_SUCCESS;
}

// Matrices are stored column by column, and each has its own distance between columns.
cublasStatus_t cublasSgemm_v2(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
                              int k, const float *alpha, const float *A, int lda, const float *B, int ldb,
                              const float *beta, float *C, int ldc) {
    RETURN_IF_FAULT();
    if (!computes_references() || transa != CUBLAS_OP_N || transb != CUBLAS_OP_N) {
        return CUBLAS_STATUS_SUCCESS;
    }
    if (lda < m || ldb < k || ldc < m) {
        return CUBLAS_STATUS_INVALID_VALUE;
    }
    for (int column = 0; column < n; column++) {
        for (int row = 0; row < m; row++) {
            float sum = 0;
            for (int i = 0; i < k; i++) {
                sum += A[i * lda + row] * B[column * ldb + i];
            }
            C[column * ldc + row] = *alpha * sum + *beta * C[column * ldc + row];
        }
    }
    C[0] += (float)is_set_wrong(__func__);
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasGetMathMode(cublasHandle_t handle, cublasMath_t *mode) {
    RETURN_IF_FAULT();
    *mode = CUBLAS_DEFAULT_MATH;
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasGetPointerMode_v2(cublasHandle_t handle, cublasPointerMode_t *mode) {
    RETURN_IF_FAULT();
    *mode = CUBLAS_POINTER_MODE_HOST;
    return CUBLAS_STATUS_SUCCESS;
}
