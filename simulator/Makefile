# A simulated GPU for the tests. docs/simulator.md describes the targets and their variables.
OUT ?= ../build/simulator
PRELOAD = $(OUT)/preload

CFLAGS ?= -O1
LANGUAGE = -std=c11 -D_GNU_SOURCE -I.
COMPILE = $(CC) $(LANGUAGE) -Wall -Wextra -Wno-unused-parameter -Werror -pthread $(CFLAGS)
SHARED = -shared -fPIC -Wl,-Bsymbolic,-z,defs
nvidia_headers = $(if $(1),-DNVIDIA_HEADERS $(addprefix -isystem ,$(1)))

.PHONY: driver libraries lint

# The driver and NVML need only a C compiler.
driver: $(OUT)/libcuda.so.1 $(OUT)/libnvidia-ml.so.1 $(OUT)/gpusim-hold

COMMON = $(wildcard common/*.c */*.h) exports.map Makefile
DRIVER = $(COMPILE) $(SHARED) $(call nvidia_headers,$(DRIVER_HEADERS)) -Wl,-soname,$(@F),--version-script=exports.map

$(OUT)/libcuda.so.1: $(sort $(wildcard driver/*.c) $(COMMON)) | $(OUT)
	$(DRIVER) -o $@ $(filter %.c,$^) -ldl

$(OUT)/libnvidia-ml.so.1: $(sort $(wildcard nvml/*.c) $(COMMON)) | $(OUT)
	$(DRIVER) -o $@ $(filter %.c,$^)

$(OUT)/gpusim-hold: hold.c $(OUT)/libcuda.so.1
	$(COMPILE) -o $@ $^ '-Wl,-rpath,$$ORIGIN'

# The other doubles need NVIDIA's headers, and take their names and exports from the real libraries.
DOUBLE = $(COMPILE) $(SHARED) $(call nvidia_headers,$(HEADERS)) -DRELEASE=$(RELEASE) -DCUDNN_RELEASE=$(CUDNN_RELEASE) \
	common/config.c common/faults.c
ON_RUNTIME = libraries/handles.c $(PRELOAD)/libcudart.so.*

libraries: driver | $(PRELOAD)
	./build-double '$(CUDART)' $(PRELOAD) $(DOUBLE) $(wildcard cudart/*.c) $(OUT)/libcuda.so.1
	./build-double '$(CUBLAS)' $(PRELOAD) $(DOUBLE) libraries/cublas.c $(ON_RUNTIME)
	./build-double '$(CUBLAS_LT)' $(PRELOAD) $(DOUBLE) libraries/cublas_lt.c
	./build-double '$(CUDNN)' $(PRELOAD) $(DOUBLE) $(addprefix libraries/,cudnn.c convolution.c recurrent.c) $(ON_RUNTIME)

# Without HEADERS, clang-tidy sees only the driver and NVML.
lint:
	clang-format --dry-run --Werror $(wildcard *.c */*.[ch])
	clang-tidy --quiet $(wildcard *.c common/*.c driver/*.c nvml/*.c) -- $(LANGUAGE)
	$(if $(HEADERS),clang-tidy --quiet $(wildcard cudart/*.c libraries/*.c) -- $(LANGUAGE) \
		$(call nvidia_headers,$(HEADERS)) -DRELEASE=12090 -DCUDNN_RELEASE=91002)

$(OUT) $(PRELOAD):
	mkdir -p $@
