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

std::array<void*, kGoldSrcClientEntries> ReadGoldSrcTable(void (*fill)(void*)) {
    // F expects two tables in its first and third entries, and some clients call the second's functions.
    constexpr std::size_t kRoom = 128;
    static std::array<void*, kRoom> moduleFunctions{};
    static Others<kRoom> callTracers;
    callTracers.fill([] {});

    std::array<void*, kGoldSrcClientEntries> table{moduleFunctions.data(), nullptr, callTracers.data()};
    fill(table.data());
    return table;
}

}  // namespace

ClientFunctions LoadClientFunctions(const SharedLibrary& library) {
    ClientFunctions functions;
    void (*fill)(void*) = nullptr;
    if (library.Find("GetClientAPI", fill))
        fill(&functions);
    else if (library.Find("F", fill))
        std::memcpy(static_cast<void*>(&functions), ReadGoldSrcTable(fill).data(), Entries(kSharedClientEntries));
    FindClientFunctions(library, functions);
    return functions;
}

GoldSrcExtras LoadGoldSrcExtras(const SharedLibrary& library) {
    GoldSrcExtras extras;
    if (void (*fill)(void*) = nullptr; library.Find("F", fill))
        std::memcpy(static_cast<void*>(&extras), &ReadGoldSrcTable(fill)[kSharedClientEntries], sizeof extras);
    if (!extras.HUD_GetPlayerTeam)
        library.Find("HUD_GetPlayerTeam", extras.HUD_GetPlayerTeam);
    if (!extras.ClientFactory)
        library.Find("ClientFactory", extras.ClientFactory);
    return extras;
}

void WriteGoldSrcTable(const ClientFunctions& functions, const GoldSrcExtras& extras, void* table) {
    static_assert(Entries(kSharedClientEntries) + sizeof extras == Entries(kGoldSrcClientEntries));
    std::memcpy(table, &functions, Entries(kSharedClientEntries));
    std::memcpy(static_cast<char*>(table) + Entries(kSharedClientEntries), &extras, sizeof extras);
}

void FindClientFunctions(const SharedLibrary& library, ClientFunctions& functions) {
#define HLI_FIND(result, name, parameters, arguments) \
    if (!functions.name)                              \
        library.Find(#name, functions.name);
    HLI_ALL_EXPORTS(HLI_FIND)
#undef HLI_FIND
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
