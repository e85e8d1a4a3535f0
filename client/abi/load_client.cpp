#include "client/abi/load_client.h"

#include <cstring>

namespace hli::abi {
namespace {

template <typename Result, typename... Parameters>
bool FillIfNull(Result (*&function)(Parameters...)) {
    if (function)
        return false;
    function = [](Parameters...) { return Result(); };
    return true;
}

void ReadGoldSrcTable(void (*fill)(void*), ClientFunctions& functions) {
    // F expects two tables in its first and third entries, and some clients call the second's functions.
    constexpr std::size_t kRoom = 128;
    static std::array<void*, kRoom> moduleFunctions{};
    static Others<kRoom> callTracers;
    callTracers.fill([] {});

    std::array<void*, kGoldSrcClientEntries> table{moduleFunctions.data(), nullptr, callTracers.data()};
    fill(table.data());
    std::memcpy(static_cast<void*>(&functions), table.data(), Entries(kSharedClientEntries));
}

}  // namespace

ClientFunctions LoadClientFunctions(const SharedLibrary& library) {
    ClientFunctions functions;
    void (*fill)(void*) = nullptr;
    if (library.Find("GetClientAPI", fill))
        fill(&functions);
    else if (library.Find("F", fill))
        ReadGoldSrcTable(fill, functions);

#define HLI_FIND(result, name, parameters, arguments) \
    if (!functions.name)                              \
        library.Find(#name, functions.name);
    HLI_ALL_EXPORTS(HLI_FIND)
#undef HLI_FIND
    return functions;
}

std::string FillMissingFunctions(ClientFunctions& functions) {
    std::string missing;
#define HLI_FILL(result, name, parameters, arguments) \
    if (FillIfNull(functions.name))                   \
        missing += (missing.empty() ? "" : ", ") + std::string(#name);
    HLI_REQUIRED_EXPORTS(HLI_FILL)
#undef HLI_FILL
    return missing;
}

}  // namespace hli::abi
