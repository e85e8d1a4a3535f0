#include "client/drop_in/exports.h"

#include <cstring>

#include "client/controls.h"

using namespace hli;
using namespace hli::abi;

// Xash3D's optional functions for rendering, input and sound are offered only through the table. There they can be
// left out when the mod has none, which a name cannot.
// NOLINTBEGIN(bugprone-macro-parentheses): these are declarators.
#define HLI_FORWARD(result, name, parameters, arguments) \
    HLI_EXPORT result name parameters {                  \
        using Result = result;                           \
        const auto function = LibraryFunctions().name;   \
        return function ? function arguments : Result(); \
    }
// NOLINTEND(bugprone-macro-parentheses)
HLI_REQUIRED_EXPORTS(HLI_FORWARD)
HLI_OPTIONAL_EXPORTS(HLI_FORWARD)
#undef HLI_FORWARD

HLI_EXPORT const hli_controls* HLI_GetControls(int version) { return hli_get_controls(version); }

HLI_EXPORT void GetClientAPI(void* table) { *static_cast<ClientFunctions*>(table) = LibraryFunctions(); }

HLI_EXPORT void F(void* table) { WriteGoldSrcTable(LibraryFunctions(), LibraryExtras(), table); }

#if defined(__GLIBCXX__) && defined(HLINPUT_OWN_RUNTIME)
// Our own copy of libstdc++ sets memory aside for exceptions, and does not give it back when it is unloaded.
namespace __gnu_cxx {
void __freeres() noexcept;
}
__attribute__((destructor)) static void FreeRuntimeMemory() { __gnu_cxx::__freeres(); }
#endif
