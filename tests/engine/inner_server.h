// For a probe that stands in front of the real server, which lies beside it as libinner_server.so.
#pragma once

#include <dlfcn.h>

template <typename Function>
Function* Inner(const char* name) {
    return reinterpret_cast<Function*>(dlsym(dlopen("libinner_server.so", RTLD_NOW | RTLD_NOLOAD), name));
}
