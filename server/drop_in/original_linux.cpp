// The wrapper needs the original, so dlsym finds its names through ours, and dladdr names its functions.
#include <dlfcn.h>

#include "common/binary/drop_in.h"
#include "server/drop_in/original.h"

namespace hli::server {

void* FindInOriginal(const char* name) {
    static void* const original = [] {
        Dl_info own{};
        dladdr(reinterpret_cast<void*>(&OfferOriginalsNames), &own);
        void* handle = dlopen(OriginalPath(std::string(own.dli_fname)).c_str(), RTLD_NOW | RTLD_NOLOAD);
        // The wrapper keeps it loaded, and the engine must be able to unload both.
        if (handle)
            dlclose(handle);
        return handle;
    }();
    return original ? dlsym(original, name) : nullptr;
}

const abi::enginefuncs_t* EngineForOriginal(const abi::enginefuncs_t* engine) { return engine; }

void OfferOriginalsNames() {}

}  // namespace hli::server
