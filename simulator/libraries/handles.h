// The handles of cuBLAS and cuDNN. Each takes memory from the card, outside any framework's pool.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// False if there is no context to be had, or too little memory.
bool create_library_handle(void **handle, uint64_t bytes);

void destroy_library_handle(void *handle);
