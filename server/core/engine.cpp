#include "server/core/engine.h"

#include <cassert>

namespace hli::server {
namespace {

const abi::enginefuncs_t* engineFunctions = nullptr;
abi::globalvars_t* engineGlobals = nullptr;
Layout layout = Layout::Unseen;

}  // namespace

void UseEngine(const abi::enginefuncs_t* functions, abi::globalvars_t* globals) {
    engineFunctions = functions;
    engineGlobals = globals;
    layout = Layout::Unseen;
}

Layout& TheLayout() { return layout; }

bool HasEngine() { return engineFunctions && engineGlobals; }

const abi::enginefuncs_t& Engine() {
    assert(HasEngine());
    return *engineFunctions;
}

abi::globalvars_t& Globals() {
    assert(HasEngine());
    return *engineGlobals;
}

void Print(const ShortText& line) {
    Engine().pfnServerPrint(line.CString());
    Engine().pfnServerPrint("\n");
}

void PrintError(const ShortText& line) { Print(ShortText() << kErrorMark << line.View()); }

}  // namespace hli::server
