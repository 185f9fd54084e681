# A simulated GPU for the tests; see docs/simulator.md.
#   make OUT=dir driver                 libcuda.so.1, libnvidia-ml.so.1 and gpusim-hold; needs only a C compiler
#   make OUT=dir HEADERS=dir driver     the same, compiled against NVIDIA's headers
OUT ?= ../build/simulator

CFLAGS ?= -O1
FLAGS = -std=c11 -D_GNU_SOURCE -I. -Wall -Wextra -Wno-unused-parameter -Werror -pthread $(CFLAGS)
FLAGS += $(if $(HEADERS),-DNVIDIA_HEADERS $(addprefix -isystem ,$(HEADERS)))
# Each library keeps its own copy of common/ to itself.
SHARED = -shared -fPIC -Wl,-Bsymbolic,-z,defs,-soname,$(@F)
COMMON = $(wildcard common/*.c)
DECLARATIONS = $(wildcard */*.h) Makefile

.PHONY: driver
driver: $(OUT)/libcuda.so.1 $(OUT)/libnvidia-ml.so.1 $(OUT)/gpusim-hold

$(OUT)/libcuda.so.1: $(wildcard driver/*.c) $(COMMON) $(DECLARATIONS) exports.map | $(OUT)
	$(CC) $(FLAGS) $(SHARED) -Wl,--version-script=exports.map -o $@ $(filter %.c,$^) -ldl

$(OUT)/libnvidia-ml.so.1: $(wildcard nvml/*.c) $(COMMON) $(DECLARATIONS) exports.map | $(OUT)
	$(CC) $(FLAGS) $(SHARED) -Wl,--version-script=exports.map -o $@ $(filter %.c,$^)

$(OUT)/gpusim-hold: hold.c $(OUT)/libcuda.so.1
	$(CC) $(FLAGS) -o $@ $^ '-Wl,-rpath,$$ORIGIN'

$(OUT):
	mkdir -p $@
