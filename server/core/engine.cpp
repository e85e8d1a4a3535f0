#include "server/core/engine.h"

#include <algorithm>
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

std::string_view TextOf(abi::string_t text) { return text != 0 ? Engine().pfnSzFromIndex(text) : ""; }

abi::string_t AllocJoined(std::initializer_list<std::string_view> pieces) {
    std::array<char, 6 * sizeof(ShortText)> text{};
    std::size_t length = 0;
    for (const std::string_view piece : pieces) {
        const std::size_t count = std::min(piece.size(), text.size() - 1 - length);
        std::copy_n(piece.data(), count, text.data() + length);
        length += count;
    }
    return Engine().pfnAllocString(text.data());
}

std::string_view UserInfo(abi::edict_t& player, const char* key) {
    return Engine().pfnInfoKeyValue(Engine().pfnGetInfoKeyBuffer(&player), key);
}

abi::edict_t* FindNamed(const char* name) {
    // The engines answer with the world when there is none.
    abi::edict_t* found = Engine().pfnFindEntityByString(nullptr, "targetname", name);
    return found && Engine().pfnIndexOfEdict(found) != 0 ? found : nullptr;
}

void Print(const ShortText& line) {
    Engine().pfnServerPrint(line.CString());
    Engine().pfnServerPrint("\n");
}

void PrintError(const ShortText& line) { Print(ShortText() << kErrorMark << line.View()); }

}  // namespace hli::server
