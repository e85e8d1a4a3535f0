// hlinput_drop_in: takes the place of a mod's client, and loads the original from beside itself.
#include "client/abi/load_client.h"
#include "client/drop_in/bare_mod.h"
#include "client/drop_in/exports.h"
#include "client/drop_in/raw_mouse.h"
#include "client/wrap/wrapped_mod.h"
#include "common/binary/drop_in.h"

using namespace hli;

namespace {

// Read through a volatile, so that the bytes that the installer looks for stay in the file.
const char* const volatile marker = kDropInMarker;

class Wrapper {
public:
    Wrapper();

    SharedLibrary original;
    abi::ClientFunctions functions;
    abi::GoldSrcExtras extras;

private:
    void LoadOriginal();
    void TellPlayerOfProblem();

    std::string problem_;
    abi::ClientFunctions silent_;  // the functions before TellPlayerOfProblem
    const abi::EngineFunctions* engine_ = nullptr;
};

Wrapper& TheWrapper() {
    static Wrapper wrapper;
    return wrapper;
}

Wrapper::Wrapper() : functions(BareModFunctions()) {
    try {
        LoadOriginal();
    } catch (const std::exception& failure) {
        problem_ = failure.what();
    }
    if (!problem_.empty())
        TellPlayerOfProblem();
}

void Wrapper::LoadOriginal() {
    // Both libraries export the same names. Ours can capture the original's calls only if the engine made them global.
    const bool areOursGlobal = SharedLibrary::Program().Address("CL_CreateMove") != nullptr;
    const std::string path = OriginalPath(SharedLibrary::PathHolding(marker));
    original =
        SharedLibrary(path, areOursGlobal ? SharedLibrary::Binding::OwnNamesFirst : SharedLibrary::Binding::Usual);
    if (!original.IsOpen()) {
        problem_ = "the mod's own client cannot be loaded (" + original.Error() +
                   "). There will be no HUD. Reinstall the mod, and run hlinput install again.";
        return;
    }

    abi::ClientFunctions inner = abi::LoadClientFunctions(original);
    extras = abi::LoadGoldSrcExtras(original);
    const bool canStart = inner.Initialize && inner.HUD_Init;
    const std::string missing = abi::FillMissingFunctions(inner);
    if (!missing.empty())
        problem_ = "the mod's own client, " + path + ", lacks " + missing + ". Parts of the mod will not work.";
    if (!canStart)
        return;
    functions = WrappedModFunctions(inner, InputCode::Mods);
    KeepRawMouse(inner, functions);
}

// In the console at the start, and on the screen with each map.
void Wrapper::TellPlayerOfProblem() {
    silent_ = functions;
    functions.Initialize = [](const abi::EngineFunctions* engine, int version) {
        Wrapper& self = TheWrapper();
        self.engine_ = engine;
        engine->print("hlinput: %.900s\n", self.problem_.c_str());
        return self.silent_.Initialize(engine, version);
    };
    functions.HUD_Redraw = [](float time, int intermission) {
        constexpr float kShownForSeconds = 10;
        Wrapper& self = TheWrapper();
        if (time < kShownForSeconds)
            self.engine_->centerPrint("hlinput: the mod's own client\nis missing or incomplete.\nSee the console.");
        return self.silent_.HUD_Redraw(time, intermission);
    };
}

// For the functions that an engine finds only by name.
template <typename Result, typename... Arguments>
Result CallOriginal(const char* name, Result (*ifMissing)(), Arguments... arguments) {
    Result (*function)(Arguments...) = nullptr;
    return TheWrapper().original.Find(name, function) ? function(arguments...) : ifMissing();
}

}  // namespace

const abi::ClientFunctions& hli::LibraryFunctions() noexcept { return TheWrapper().functions; }

abi::GoldSrcExtras hli::LibraryExtras() noexcept { return TheWrapper().extras; }

HLI_EXPORT int HUD_GetPlayerTeam(int player) {
    return LibraryExtras().HUD_GetPlayerTeam ? LibraryExtras().HUD_GetPlayerTeam(player) : 0;
}

HLI_EXPORT void* ClientFactory() { return LibraryExtras().ClientFactory ? LibraryExtras().ClientFactory() : nullptr; }

HLI_EXPORT void* CreateInterface(const char* name, int* failed) {
    if (failed)
        *failed = 1;
    return CallOriginal<void*>(
        "CreateInterface", []() -> void* { return nullptr; }, name, failed);
}

HLI_EXPORT int HUD_MobilityInterface(void* functions) {
    return CallOriginal<int>(
        "HUD_MobilityInterface", [] { return 1; }, functions);
}

// Xash3D checks each entry of this table before it calls it, so leaving it empty is the same as not having the name.
HLI_EXPORT void InitVGUISupportAPI(void* functions) {
    CallOriginal<void>(
        "InitVGUISupportAPI", [] {}, functions);
}
