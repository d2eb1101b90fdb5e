// Precompiled, for a program that includes <iostream>.
#pragma once

#include <cstdio>
#include <iostream>
#include <numeric>

// Two functions of g++'s library that contestants use. Clang's library has a stricter __gcd of its own.
namespace std {
template <class T> constexpr T __gcd_as_in_gcc(T a, T b) { return b == 0 ? a : __gcd_as_in_gcc<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
#define __gcd __gcd_as_in_gcc

// Linux's headers bring these names with them.
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;

// A program that has lost its input this way fails later, for some other reason.
extern "C" FILE* freopen(const char*, const char*, FILE*)
    __attribute__((diagnose_if(true, "freopen takes the input or the output away from the judge", "warning")));
