#include "client/wrap/shadow_engine.h"

#include <algorithm>

#include "client/console/commands.h"
#include "client/hlinput.h"
#include "common/abi/keys.h"

namespace hli::shadow {
namespace {

struct SharedCommand {
    std::array<char, 32> name{};
    abi::CommandFunction function = nullptr;
};

struct Shadow {
    const abi::EngineFunctions* real = nullptr;
    abi::EngineFunctions table{};
    std::array<SharedCommand, 128> commands{};
    std::size_t commandCount = 0;

    abi::Float3* privateAngles = nullptr;
    bool feignsNoclip = false;
    bool* heardProbe = nullptr;
} shadow;

int AddCommand(const char* name, abi::CommandFunction function) {
    if (!IsOurCommand(name))
        return shadow.real->addCommand(name, function);
    // These two would act on the real view and the real stick.
    const bool isOursAlone = FindChoice("force_centerview|joyadvancedupdate", name) >= 0;
    if (!isOursAlone && shadow.commandCount < shadow.commands.size()) {
        SharedCommand& command = shadow.commands[shadow.commandCount++];
        std::string_view(name).copy(command.name.data(), command.name.size() - 1);
        command.function = function;
    }
    return 1;
}

void GetViewAngles(float* angles) {
    if (shadow.privateAngles)
        std::copy(shadow.privateAngles->begin(), shadow.privateAngles->end(), angles);
    else
        shadow.real->getViewAngles(angles);
}

void SetViewAngles(float* angles) {
    if (shadow.privateAngles)
        std::copy_n(angles, shadow.privateAngles->size(), shadow.privateAngles->begin());
    else
        shadow.real->setViewAngles(angles);
}

int CheckParm(const char* parm, const char** next) {
    return SameIgnoringCase(parm, "-nojoy") ? 1 : shadow.real->checkParm(parm, next);
}

int IsNoClipping() { return shadow.feignsNoclip ? 1 : shadow.real->isNoClipping(); }

// With m_rawinput 0 a client would turn the mouse's relative mode off, and read the pointer instead.
constexpr char kRawInput[] = "m_rawinput";

abi::Cvar* FindCvar(const char* name) {
    static abi::Cvar alwaysOn{kRawInput, "1", 0, 1, nullptr};
    return SameIgnoringCase(name, kRawInput) ? &alwaysOn : shadow.real->findCvar(name);
}

abi::Cvar* RegisterCvar(const char* name, const char* value, int flags) {
    abi::Cvar* registered = shadow.real->registerCvar(name, value, flags);
    return SameIgnoringCase(name, kRawInput) ? FindCvar(name) : registered;
}

float GetCvarFloat(const char* name) { return SameIgnoringCase(name, kRawInput) ? 1 : shadow.real->getCvarFloat(name); }

constexpr int kProbeButton = kMouseKeys - 1;

// A probe can also flush out a change that the client missed under a menu. A release must arrive, but not a click.
void KeyEvent(int key, int isDown) {
    if (shadow.heardProbe && key == kKeyMouse1 + kProbeButton)
        *shadow.heardProbe = true;
    else if (!shadow.heardProbe || !isDown)
        shadow.real->keyEvent(key, isDown);
}

}  // namespace

const abi::EngineFunctions* Start(const abi::EngineFunctions& real) {
    shadow = {&real, real};
    shadow.table.addCommand = AddCommand;
    shadow.table.getViewAngles = GetViewAngles;
    shadow.table.setViewAngles = SetViewAngles;
    shadow.table.checkParm = CheckParm;
    shadow.table.isNoClipping = IsNoClipping;
    shadow.table.keyEvent = KeyEvent;
    shadow.table.findCvar = FindCvar;
    shadow.table.registerCvar = RegisterCvar;
    shadow.table.getCvarFloat = GetCvarFloat;
    // An old client moves the pointer back to the centre in each frame, which would read as motion.
    shadow.table.setMousePos = [](int, int) {};
    hli_wrap_events(&shadow.table);
    return &shadow.table;
}

void RunSharedCommand(const char* name) {
    for (std::size_t i = 0; i < shadow.commandCount; ++i) {
        if (SameIgnoringCase(shadow.commands[i].name.data(), name))
            return shadow.commands[i].function();
    }
}

void CreateMove(const abi::ClientFunctions& inner, float seconds, abi::UserCmd* command, int active) {
    abi::Float3 angles{};
    shadow.real->getViewAngles(angles.data());
    shadow.privateAngles = &angles;
    inner.CL_CreateMove(seconds, command, active);
    shadow.privateAngles = nullptr;
}

// The SDKs' pitch drift rests in noclip, and nothing else in their view code asks.
void CalcRefdef(const abi::ClientFunctions& inner, abi::RefParams* params, bool allowsPitchDrift) {
    shadow.feignsNoclip = !allowsPitchDrift;
    inner.V_CalcRefdef(params);
    shadow.feignsNoclip = false;
}

bool TakesClicks(const abi::ClientFunctions& inner, int buttonState) {
    bool heard = false;
    shadow.heardProbe = &heard;
    inner.IN_MouseEvent(buttonState ^ 1 << kProbeButton);
    inner.IN_MouseEvent(buttonState);
    shadow.heardProbe = nullptr;
    return heard;
}

}  // namespace hli::shadow
