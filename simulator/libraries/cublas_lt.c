// cuBLASLt: it always finds one algorithm, which needs no workspace.
#include "common/faults.h"

#include <cublasLt.h>

const struct status STATUSES[] = {{0, NULL, NULL}};

cublasStatus_t cublasLtCreate(cublasLtHandle_t *lightHandle) {
    RETURN_IF_FAULT();
    *lightHandle = new_handle();
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t operationDesc,
                                              cublasLtMatrixLayout_t Adesc, cublasLtMatrixLayout_t Bdesc,
                                              cublasLtMatrixLayout_t Cdesc, cublasLtMatrixLayout_t Ddesc,
                                              cublasLtMatmulPreference_t preference, int requestedAlgoCount,
                                              cublasLtMatmulHeuristicResult_t heuristicResultsArray[],
                                              int *returnAlgoCount) {
    RETURN_IF_FAULT();
    heuristicResultsArray[0] = (cublasLtMatmulHeuristicResult_t){.state = CUBLAS_STATUS_SUCCESS};
    *returnAlgoCount = 1;
    return CUBLAS_STATUS_SUCCESS;
}
