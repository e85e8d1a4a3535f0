# Toolchain: 32-bit Linux, on an x86-64 machine that can also run the result.
set(CMAKE_C_FLAGS_INIT -m32)
set(CMAKE_CXX_FLAGS_INIT -m32)
