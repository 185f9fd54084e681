// The driver: kernels. No GPU code is run. On request, the host works out what the kernel of `check --live` should
// give.
#include "driver/driver.h"

#include <string.h>

enum {
    SEED_WORDS = 6,
    RESULT_WORDS = 4,
    ROUNDS = 10
};

static struct CUfunc_st {
    char unused;
} philox_fill;

static void philox(const uint32_t seed[SEED_WORDS], uint32_t words[RESULT_WORDS]) {
    uint32_t key[] = {seed[4], seed[5]};
    memcpy(words, seed, RESULT_WORDS * sizeof *words);
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t first = UINT64_C(0xD2511F53) * words[0];
        uint64_t second = UINT64_C(0xCD9E8D57) * words[2];
        words[0] = (uint32_t)(second >> 32) ^ words[1] ^ key[0];
        words[1] = (uint32_t)second;
        words[2] = (uint32_t)(first >> 32) ^ words[3] ^ key[1];
        words[3] = (uint32_t)first;
        key[0] += 0x9E3779B9;
        key[1] += 0xBB67AE85;
    }
}

CUresult cuModuleGetFunction(CUfunction *hfunc, CUmodule hmod, const char *name) {
    RETURN_IF_FAULT();
    *hfunc = strcmp(name, "philox_fill") != 0 ? new_handle() : &philox_fill;
    return CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction f, unsigned int gridDimX, unsigned int gridDimY, unsigned int gridDimZ,
                        unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ,
                        unsigned int sharedMemBytes, CUstream hStream, void **kernelParams, void **extra) {
    RETURN_IF_FAULT();
    if (f != &philox_fill || !computes_references()) {
        return CUDA_SUCCESS;
    }
    const uint32_t *seeds = *(uint32_t **)kernelParams[0];
    uint32_t *numbers = *(uint32_t **)kernelParams[1];
    for (size_t i = 0; i < *(uint32_t *)kernelParams[2] && i < (size_t)gridDimX * blockDimX; i++) {
        philox(seeds + i * SEED_WORDS, numbers + i * RESULT_WORDS);
    }
    numbers[blockDimX] ^= is_set_wrong(__func__);
    return CUDA_SUCCESS;
}
