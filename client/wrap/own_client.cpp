#include "client/abi/load_client.h"
#include "client/adapter.h"
#include "client/core/launch.h"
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

    const abi::ClientFunctions functions =
        WrappedModFunctions(inner, self.Address(kReplacesInputExport) ? InputCode::Ours : InputCode::Mods);
    if (is_for_f != 0)
        abi::WriteGoldSrcTable(functions, extras, table);
    else
        *static_cast<abi::ClientFunctions*>(table) = functions;
} catch (const std::exception&) {
    // Only memory can have run out. The engine then finds the table empty, and says so.
    return;
}
