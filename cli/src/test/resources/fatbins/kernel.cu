// The fixtures beside this file, made with nvcc 12.9:
//   nvcc -fatbin kernel.cu -o variants.fatbin -gencode arch=compute_52,code=sm_52 -gencode arch=compute_90a,code=sm_90a \
//     -gencode arch=compute_100f,code=sm_100f -gencode arch=compute_80,code=compute_80
//   nvcc -fatbin kernel.cu -o no-kernels.fatbin -DNO_KERNELS -gencode arch=compute_75,code=sm_75 -Xfatbin -compress-all,-compress-mode=size
#ifndef NO_KERNELS
__global__ void nothing() {}
#endif
