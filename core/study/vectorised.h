#pragma once

/// Compiles a function also for AVX2, which is chosen at run time where the CPU has it.
#if !defined(__clang__) && !defined(BOGIESCOPE_SANITIZED)
#define BOGIE_VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define BOGIE_VECTORISED
#endif
