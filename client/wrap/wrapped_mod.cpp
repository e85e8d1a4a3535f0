#include "client/wrap/wrapped_mod.h"

#include <algorithm>

#include "client/adapter.h"
#include "client/frame/client.h"
#include "client/wrap/shadow_engine.h"
#include "client/wrap/wrapped_move.h"

namespace hli {
namespace {

// What the mod keeps to itself, as far as its calls show it.
struct WrappedMod {
    abi::ClientFunctions inner;
    const abi::EngineFunctions* engine = nullptr;
    const abi::Cvar* defaultFov = nullptr;
    const abi::Cvar* zoomRatio = nullptr;
    float fieldOfView = 0;
    bool isIntermission = false;
    bool isAimFrozen = false;
    bool isSpectating = false;
    bool isDead = false;
    bool hasTakenClicks = false;
    int mouseButtons = 0;
    WrappedMove move{};
} mod;

int Initialize(const abi::EngineFunctions* engine, int version) {
    mod = {mod.inner, engine};
    return mod.inner.Initialize(shadow::Start(*engine), version);
}

// The mod goes first, so that its defaults for the stock cvars hold.
void HUD_Init() {
    mod.inner.HUD_Init();
    mod.defaultFov = mod.engine->findCvar("default_fov");
    mod.zoomRatio = mod.engine->findCvar("zoom_sensitivity_ratio");

    hli_mod_hooks hooks{};
    hooks.on_command = shadow::RunSharedCommand;
    hooks.is_third_person = mod.inner.CL_IsThirdPerson;
    hooks.is_spectating = []() -> int { return mod.isSpectating; };
    hooks.starts_with_mlook = mod.inner.IN_ClientLookEvent != nullptr;
    hli_init(mod.engine, &hooks);
}

// The SDKs' own rule, from the field of view that their HUD reports.
float ZoomSensitivity() {
    if (!mod.defaultFov || mod.fieldOfView <= 0 || std::abs(mod.fieldOfView - mod.defaultFov->value) < 1)
        return 0;
    constexpr float kLeastDefaultFov = 90;
    const float defaultFov = std::max(mod.defaultFov->value, kLeastDefaultFov);
    return hli_sensitivity() * mod.fieldOfView / defaultFov * (mod.zoomRatio ? mod.zoomRatio->value : 1);
}

// A client that has never taken a click may have no such code, so its silence says nothing.
bool IsCursorVisible() {
    const bool takesClicks = shadow::TakesClicks(mod.inner, mod.mouseButtons);
    mod.hasTakenClicks = mod.hasTakenClicks || takesClicks;
    return mod.hasTakenClicks && !takesClicks;
}

void CL_CreateMove(float seconds, abi::UserCmd* command, int active) {
    // Before the mod can take the motion from SDL.
    hli_accumulate();
    shadow::CreateMove(mod.inner, seconds, command, active);

    // hlsdk-portable turns a dead player's view itself, from the look events.
    const bool turnsDeadView = mod.isDead && mod.inner.IN_ClientLookEvent && hli_is_xash();
    hli_mod_state state{};
    state.aim_frozen = mod.isAimFrozen;
    state.mouse_taken = mod.isIntermission || turnsDeadView;
    state.cursor_visible = IsCursorVisible();
    state.zoom_sensitivity = ZoomSensitivity();
    state.buttons_added = command->buttons;
    state.buttons_removed = static_cast<int>(Buttons::kCommandBits);
    state.impulse = command->impulse;
    state.weapon_select = command->weaponSelect;
    hli_create_move(seconds, reinterpret_cast<usercmd_s*>(command), active, &state);
}

void V_CalcRefdef(abi::RefParams* params) {
    const unsigned before = client ? client->viewsFixed : 0;
    shadow::CalcRefdef(mod.inner, params, hli_get_mode() == HLI_MODE_STANDARD);
    // A mod that is built with hlinput may have the line already.
    if (client && client->viewsFixed == before)
        hli_fix_view(reinterpret_cast<ref_params_s*>(params));
}

int HUD_UpdateClientData(abi::HudData* data, float time) {
    hli_poll_devices();
    const int hasChanged = mod.inner.HUD_UpdateClientData(data, time);
    mod.fieldOfView = hasChanged ? data->fieldOfView : 0;
    return hasChanged;
}

int HUD_Redraw(float time, int intermission) {
    mod.isIntermission = intermission != 0;
    const int result = mod.inner.HUD_Redraw(time, intermission);
    hli_draw_hud();
    return result;
}

void HUD_TxferPredictionData(void* a, void* b, abi::ClientData* to, const abi::ClientData* from, void* c, void* d) {
    mod.inner.HUD_TxferPredictionData(a, b, to, from, c, d);
    mod.isAimFrozen = IsAimFrozen(*from);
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

// The mod makes keys of the clicks, since only it knows when a menu has them.
void IN_MouseEvent(int buttons) {
    mod.mouseButtons = buttons;
    mod.inner.IN_MouseEvent(buttons);
}

void IN_ClearStates() {
    mod.mouseButtons = 0;
    mod.inner.IN_ClearStates();
    hli_clear_states();
}

void IN_ClientLookEvent(float yaw, float pitch) {
    hli_look_event(yaw, pitch);
    if (mod.inner.IN_ClientLookEvent)
        mod.inner.IN_ClientLookEvent(yaw, pitch);
}

int HUD_Key_Event(int isDown, int key, const char* binding) {
    return hli_bound_key_event(isDown, key, binding) ? mod.inner.HUD_Key_Event(isDown, key, binding) : 0;
}

StockButton* KB_Find(const char* name) {
    kbutton_s* ours = hli_find_button(name);
    return ours ? reinterpret_cast<StockButton*>(ours) : mod.inner.KB_Find(name);
}

// Our cameras follow only a living player. At other times the body would be drawn around the eye.
int CL_IsThirdPerson() {
    const bool isPlaying = !mod.isSpectating && !mod.isDead && !mod.isIntermission;
    return (isPlaying && hli_has_outside_camera()) || mod.inner.CL_IsThirdPerson();
}

}  // namespace

abi::ClientFunctions WrappedModFunctions(const abi::ClientFunctions& inner) {
    mod.inner = inner;
    abi::ClientFunctions functions = inner;
    functions.Initialize = Initialize;
    functions.HUD_Init = HUD_Init;
    functions.HUD_Shutdown = HUD_Shutdown;
    functions.HUD_Redraw = HUD_Redraw;
    functions.HUD_UpdateClientData = HUD_UpdateClientData;
    functions.HUD_TxferPredictionData = HUD_TxferPredictionData;
    functions.HUD_Key_Event = HUD_Key_Event;
    functions.V_CalcRefdef = V_CalcRefdef;
    functions.CL_IsThirdPerson = CL_IsThirdPerson;
    functions.CL_CreateMove = CL_CreateMove;
    functions.IN_ActivateMouse = IN_ActivateMouse;
    functions.IN_DeactivateMouse = IN_DeactivateMouse;
    functions.IN_MouseEvent = IN_MouseEvent;
    functions.IN_ClearStates = IN_ClearStates;
    functions.IN_Accumulate = hli_accumulate;
    functions.IN_ClientLookEvent = IN_ClientLookEvent;
    functions.IN_ClientMoveEvent = hli_move_event;
    functions.KB_Find = KB_Find;
    functions.HUD_ProcessPlayerState = HUD_ProcessPlayerState;
    if (inner.HUD_GetStudioModelInterface)
        functions.HUD_GetStudioModelInterface = HUD_GetStudioModelInterface;
    functions.HUD_PlayerMove = [](void* move, int isServer) { mod.move.Run(mod.inner, move, isServer); };
    return functions;
}

}  // namespace hli
