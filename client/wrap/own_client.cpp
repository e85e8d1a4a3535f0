#include "client/abi/load_client.h"
#include "client/adapter.h"
#include "client/wrap/wrapped_mod.h"

using namespace hli;

void hli_wrap_own_client(const void* address, void* table, int is_for_f) try {
    const SharedLibrary self(SharedLibrary::PathHolding(address));
    abi::ClientFunctions inner;
    abi::FindClientFunctions(self, inner);
    abi::FillMissingFunctions(inner);
    abi::GoldSrcExtras extras;
    self.Find("HUD_GetPlayerTeam", extras.HUD_GetPlayerTeam);
    self.Find("ClientFactory", extras.ClientFactory);

    if (is_for_f != 0)
        abi::WriteGoldSrcTable(WrappedModFunctions(inner), extras, table);
    else
        *static_cast<abi::ClientFunctions*>(table) = WrappedModFunctions(inner);
} catch (const std::exception&) {
    // Only memory can have run out. The engine then finds the table empty, and says so.
    return;
}
