// hlinput_bare_client: the library that the replay and the sandbox load.
#include "client/drop_in/bare_mod.h"
#include "client/drop_in/exports.h"

const hli::abi::ClientFunctions& hli::LibraryFunctions() noexcept {
    static const abi::ClientFunctions functions = BareModFunctions();
    return functions;
}
