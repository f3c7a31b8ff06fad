/* The machine that a program is compiled for. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum CpuFeature {
    CPU_SSE42 = 1 << 0, /* with SSE3, SSSE3, SSE4.1 and POPCNT: x86-64-v2 */
    CPU_AVX2 = 1 << 1,  /* with AVX, FMA, BMI1, BMI2, LZCNT and MOVBE: x86-64-v3 */
} CpuFeature;

typedef struct Target {
    const char *name;      /* as --target spells it */
    const char *triple;    /* LLVM's */
    uint8_t pointer_bytes; /* 4 or 8 */
    bool bare_metal;
    const char *cpu;       /* LLVM's name, or "native" */
    uint32_t cpu_features; /* CpuFeature bits */
} Target;

/* Fills in all but the CPU. False if there is no such target. */
bool target_find(const char *name, Target *target);
