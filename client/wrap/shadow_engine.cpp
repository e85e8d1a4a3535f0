#include "client/wrap/shadow_engine.h"

#include <algorithm>

#include "client/console/commands.h"
#include "client/hlinput.h"

namespace hli::shadow {
namespace {

// One of the client's that has a name of ours.
struct SharedCommand {
    std::array<char, 32> name{};
    abi::CommandFunction function = nullptr;
    bool isModsAlone = false;
};

struct Shadow {
    const abi::EngineFunctions* real = nullptr;
    abi::EngineFunctions table{};
    std::array<SharedCommand, 128> commands{};
    std::size_t commandCount = 0;
    std::array<abi::Cvar*, kSettingCount> cvars{};
    ButtonMask buttons = 0;
    bool feignsNoclip = false;
} shadow;

const SharedCommand* FindShared(const char* name) {
    for (std::size_t i = 0; i < shadow.commandCount; ++i) {
        if (SameIgnoringCase(shadow.commands[i].name.data(), name))
            return &shadow.commands[i];
    }
    return nullptr;
}

constexpr char kCentreView[] = "force_centerview";

// The mod knows only the world's horizon.
void CentreView() {
    if (!client || !client->CentrePitchOnSurface())
        FindShared(kCentreView)->function();
}

int AddCommand(const char* name, abi::CommandFunction function) {
    if (!IsOurCommand(name) || shadow.commandCount == shadow.commands.size())
        return shadow.real->addCommand(name, function);
    if (const ButtonCommand* button = FindButtonCommand(name))
        shadow.buttons |= Bits(button->button);
    const bool isModsAlone = WithoutSign(name) == name && !client;
    SharedCommand& command = shadow.commands[shadow.commandCount++] = {{}, function, isModsAlone};
    std::string_view(name).copy(command.name.data(), command.name.size() - 1);
    return isModsAlone ? shadow.real->addCommand(name, SameIgnoringCase(name, kCentreView) ? CentreView : function) : 1;
}

abi::Cvar* RegisterCvar(const char* name, const char* value, int flags) {
    abi::Cvar* cvar = shadow.real->registerCvar(name, value, flags);
    if (const SettingInfo* info = FindSetting(name))
        shadow.cvars[IndexOf(info->id)] = cvar;
    return cvar;
}

void GetViewAngles(float* angles) {
    if (!privateView)
        return shadow.real->getViewAngles(angles);
    for (std::size_t axis = 0; axis < 3; ++axis)
        angles[axis] = privateView->angles[axis];
}

void SetViewAngles(float* angles) {
    if (!privateView)
        return shadow.real->setViewAngles(angles);
    privateView->angles = {angles[0], angles[1], angles[2]};
    if (!std::exchange(privateView->isSet, true))
        privateView->firstSet = privateView->angles;
}

int IsNoClipping() { return shadow.feignsNoclip ? 1 : shadow.real->isNoClipping(); }

void KeyEvent(int key, int isDown) {
    if (!client || !client->sticks.SpeaksFor(key))
        shadow.real->keyEvent(key, isDown);
}

}  // namespace

PrivateView* privateView = nullptr;

const ModsInput kModsInput{[](const char* name) { return ModsCvar(FindSetting(name)->id); },
                           [](const char* name) {
                               const SharedCommand* command = FindShared(name);
                               return command && command->isModsAlone;
                           }};

ButtonMask ModsButtons() { return shadow.buttons; }

abi::Cvar* ModsCvar(Setting setting) { return shadow.cvars[IndexOf(setting)]; }

const abi::EngineFunctions* Start(const abi::EngineFunctions& real) {
    shadow = {&real, real};
    shadow.table.addCommand = AddCommand;
    shadow.table.registerCvar = RegisterCvar;
    shadow.table.getViewAngles = GetViewAngles;
    shadow.table.setViewAngles = SetViewAngles;
    shadow.table.isNoClipping = IsNoClipping;
    shadow.table.keyEvent = KeyEvent;
    hli_wrap_events(&shadow.table);
    return &shadow.table;
}

void RunSharedCommand(const char* name) {
    if (const SharedCommand* command = FindShared(name))
        command->function();
}

// The SDKs' pitch drift rests in noclip, and nothing else in their view code asks.
void CalcRefdef(const abi::ClientFunctions& inner, abi::RefParams* params, bool allowsPitchDrift) {
    shadow.feignsNoclip = !allowsPitchDrift;
    inner.V_CalcRefdef(params);
    shadow.feignsNoclip = false;
}

}  // namespace hli::shadow
