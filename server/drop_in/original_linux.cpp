// The wrapper needs the original, so dlsym finds its names through ours, and dladdr names its functions.
#include <dlfcn.h>

#include "server/drop_in/original.h"

namespace hli::server {

void* FindInOriginal(const char* name) {
    static void* const original = [] {
        // The installer writes over this string too.
        const char* const volatile name = HLINPUT_NEEDED_NAME;
        void* handle = dlopen(name, RTLD_NOW | RTLD_NOLOAD);
        // The wrapper keeps it loaded, and the engine must be able to unload both.
        if (handle)
            dlclose(handle);
        return handle;
    }();
    return original ? dlsym(original, name) : nullptr;
}

// The wrapper itself cannot be loaded without it, and then the engine prints the loader's message.
std::string ProblemWithOriginal() { return ""; }

const abi::enginefuncs_t* EngineForOriginal(const abi::enginefuncs_t* engine) { return engine; }

void OfferOriginalsNames() {}

}  // namespace hli::server
