#include "client/wrap/wrapped_mod.h"

#include "client/api/start.h"
#include "client/link/prediction.h"
#include "client/wrap/wrapped_input.h"

namespace hli {
namespace {

struct WrappedMod {
    abi::ClientFunctions inner;
    const abi::EngineFunctions* engine = nullptr;
    bool isIntermission = false;
    bool isSpectating = false;
    bool isDead = false;
    WrappedInput input{};
} mod;

int Initialize(const abi::EngineFunctions* engine, int version) {
    mod = {mod.inner, engine};
    return mod.inner.Initialize(shadow::Start(*engine), version);
}

// The adapter starts the input layer itself.
int InitializeForOurInput(const abi::EngineFunctions* engine, int version) {
    static abi::EngineFunctions table;
    mod = {mod.inner, engine};
    table = *engine;
    hli_wrap_events(&table);
    return mod.inner.Initialize(&table, version);
}

// The mod goes first, so that its defaults for the stock cvars hold.
void HUD_Init() {
    mod.inner.HUD_Init();
    hli_mod_hooks hooks{};
    hooks.on_command = shadow::RunSharedCommand;
    hooks.is_third_person = mod.inner.CL_IsThirdPerson;
    hooks.is_spectating = []() -> int { return mod.isSpectating; };
    StartClient(*mod.engine, hooks, &shadow::kModsInput);
}

// A mod that is built with hlinput may have the line for this, or for the HUD, already.
void V_CalcRefdef(abi::RefParams* params) {
    const unsigned before = client ? client->viewsFixed : 0;
    shadow::CalcRefdef(mod.inner, params, mod.input.AllowsPitchDrift());
    mod.input.TurnDeadView(*params);
    if (client && client->viewsFixed == before)
        hli_fix_view(reinterpret_cast<ref_params_s*>(params));
}

int HUD_Redraw(float time, int intermission) {
    mod.isIntermission = intermission != 0;
    const unsigned before = client ? client->hudsDrawn : 0;
    const int result = mod.inner.HUD_Redraw(time, intermission);
    if (client && client->hudsDrawn == before)
        hli_draw_hud();
    return result;
}

int HUD_UpdateClientData(abi::HudData* data, float time) {
    if (client && client->NeedsPoll())
        hli_poll_devices();
    return mod.inner.HUD_UpdateClientData(data, time);
}

void HUD_TxferPredictionData(void* a, void* b, abi::ClientData* to, const abi::ClientData* from, void* c, void* d) {
    mod.inner.HUD_TxferPredictionData(a, b, to, from, c, d);
    mod.input.SetAimFrozen(IsAimFrozen(*from));
    mod.isSpectating = from->observerMode != 0;
    mod.isDead = from->health <= 0;
}

void HUD_ProcessPlayerState(void* to, void* from) {
    hli_note_player(from);
    mod.inner.HUD_ProcessPlayerState(to, from);
}

// The mod copies the engine's table before it says what its renderer is, so it is given one that is wrapped already.
int HUD_GetStudioModelInterface(int version, void* renderer, void* engineStudio) {
    static abi::StudioFunctions functions;
    static abi::StudioRenderer wrapped;
    functions = *static_cast<const abi::StudioFunctions*>(engineStudio);
    wrapped = {};
    hli_wrap_studio(&wrapped, &functions);
    auto*& draws = *static_cast<abi::StudioRenderer**>(renderer);
    if (mod.inner.HUD_GetStudioModelInterface(version, renderer, &functions) == 0)
        return 0;
    wrapped = *draws;
    hli_wrap_studio(&wrapped, &functions);
    draws = &wrapped;
    return 1;
}

void HUD_Frame(double seconds) {
    mod.input.AfterCommand();
    mod.inner.HUD_Frame(seconds);
}

void HUD_Shutdown() {
    hli_shutdown();
    mod.inner.HUD_Shutdown();
}

void IN_ActivateMouse() {
    mod.inner.IN_ActivateMouse();
    hli_set_mouse_active(1);
}

void IN_DeactivateMouse() {
    mod.inner.IN_DeactivateMouse();
    hli_set_mouse_active(0);
}

// The turn is the mod's. For us the call only says that the game has the focus, and that it is time to read the sticks.
void IN_ClientLookEvent(float yaw, float pitch) {
    if (client && (client->NeedsPoll() || !client->mouse.HasFocus()))
        hli_look_event(0, 0);
    mod.inner.IN_ClientLookEvent(yaw, pitch);
}

int HUD_Key_Event(int isDown, int key, const char* binding) {
    return hli_bound_key_event(isDown, key, binding) ? mod.inner.HUD_Key_Event(isDown, key, binding) : 0;
}

// Our cameras follow only a living player. At other times the body would be drawn around the eye.
int CL_IsThirdPerson() {
    const bool isPlaying = !mod.isSpectating && !mod.isDead && !mod.isIntermission;
    return (isPlaying && hli_has_outside_camera()) || mod.inner.CL_IsThirdPerson();
}

void WrapInput(abi::ClientFunctions& functions) {
    functions.Initialize = Initialize;
    functions.HUD_Init = HUD_Init;
    functions.HUD_Shutdown = HUD_Shutdown;
    functions.HUD_UpdateClientData = HUD_UpdateClientData;
    functions.HUD_TxferPredictionData = HUD_TxferPredictionData;
    functions.HUD_Key_Event = HUD_Key_Event;
    functions.CL_IsThirdPerson = CL_IsThirdPerson;
    functions.CL_CreateMove = [](float seconds, abi::UserCmd* command, int active) {
        mod.input.CreateMove(mod.inner, seconds, command, active);
    };
    functions.IN_ActivateMouse = IN_ActivateMouse;
    functions.IN_DeactivateMouse = IN_DeactivateMouse;
    if (functions.IN_ClientLookEvent)
        functions.IN_ClientLookEvent = IN_ClientLookEvent;
    else
        functions.HUD_Frame = HUD_Frame;
}

}  // namespace

abi::ClientFunctions WrappedModFunctions(const abi::ClientFunctions& inner, InputCode input) {
    mod.inner = inner;
    abi::ClientFunctions functions = inner;
    functions.Initialize = InitializeForOurInput;
    if (input == InputCode::Mods)
        WrapInput(functions);
    functions.HUD_Redraw = HUD_Redraw;
    functions.V_CalcRefdef = V_CalcRefdef;
    functions.HUD_ProcessPlayerState = HUD_ProcessPlayerState;
    if (inner.HUD_GetStudioModelInterface)
        functions.HUD_GetStudioModelInterface = HUD_GetStudioModelInterface;
    functions.HUD_PlayerMove = [](void* move, int isServer) { PredictRound(mod.inner.HUD_PlayerMove, move, isServer); };
    return functions;
}

}  // namespace hli
