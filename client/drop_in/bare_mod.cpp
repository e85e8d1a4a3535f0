#include "client/drop_in/bare_mod.h"

#include "client/abi/load_client.h"
#include "client/drop_in/exports.h"
#include "client/frame/client.h"

namespace hli {
namespace {

struct BareMod {
    const abi::EngineFunctions* engine = nullptr;
    ModFacts facts{};
    StairSag stairSag{};
} mod;

// With no HUD to zoom or open a menu, and no input code of its own, this is how a recording says what the real mod did.
void SetModState() {
    WithClient([](Client& self) {
        const std::string problem = SetField(mod.facts, self.engine.Arguments());
        if (!problem.empty())
            self.engine.PrintError("hli_mod: " + problem + "\nusage: hli_mod FIELD NUMBER...");
    });
}

int Initialize(const abi::EngineFunctions* engine, int version) {
    mod = {engine};
    return version == abi::kInterfaceVersion;
}

void HUD_Init() {
    hli_init(mod.engine, nullptr);
    mod.engine->addCommand("hli_mod", SetModState);
}

// As in the SDKs, the dead see the scores.
void HUD_TxferPredictionData(void*, void*, abi::ClientData* to, const abi::ClientData* from, void*, void*) {
    constexpr int kScore = Bits(Button::Score);
    *to = *from;
    hli_mod_state& state = mod.facts.state;
    state.aim_frozen = IsAimFrozen(*from);
    state.buttons_added = (state.buttons_added & ~kScore) | (from->health <= 0 ? kScore : 0);
}

void V_CalcRefdef(abi::RefParams* params) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        params->viewOrigin[axis] = params->playerOrigin[axis] + params->viewHeight[axis];
        params->viewAngles[axis] = params->aimAngles[axis] + params->punchAngle[axis];
    }
    params->viewOrigin[2] -=
        static_cast<float>(mod.stairSag.Update(params->playerOrigin[2], params->onGround != 0, params->frameTime));
    hli_fix_view(reinterpret_cast<ref_params_s*>(params));
}

}  // namespace

abi::ClientFunctions BareModFunctions() {
    abi::ClientFunctions functions;
    functions.Initialize = Initialize;
    functions.HUD_Init = HUD_Init;
    functions.HUD_VidInit = [] { return 1; };
    functions.HUD_Shutdown = hli_shutdown;
    functions.HUD_AddEntity = [](int, void*, const char*) { return 1; };
    functions.HUD_TxferPredictionData = HUD_TxferPredictionData;
    functions.HUD_UpdateClientData = [](abi::HudData*, float) {
        hli_poll_devices();
        return 0;
    };
    functions.V_CalcRefdef = V_CalcRefdef;
    functions.CL_IsThirdPerson = hli_has_outside_camera;

    functions.CL_CreateMove = [](float seconds, abi::UserCmd* command, int active) {
        WithClient([&](Client& self) {
            self.CL_CreateMove(seconds, *command, active != 0, mod.facts.state,
                               mod.facts.buildsCommand ? &mod.facts.command : nullptr);
        });
    };
    functions.IN_ActivateMouse = [] { hli_set_mouse_active(1); };
    functions.IN_DeactivateMouse = [] { hli_set_mouse_active(0); };
    functions.IN_MouseEvent = hli_mouse_event;
    functions.IN_Accumulate = hli_accumulate;
    functions.IN_ClearStates = hli_clear_states;
    functions.IN_ClientLookEvent = hli_look_event;
    functions.IN_ClientMoveEvent = hli_move_event;
    functions.HUD_Key_Event = hli_bound_key_event;
    functions.HUD_Redraw = [](float, int) {
        hli_draw_hud();
        return 1;
    };
    functions.KB_Find = [](const char* name) { return reinterpret_cast<StockButton*>(hli_find_button(name)); };

    abi::FillMissingFunctions(functions);
    return functions;
}

}  // namespace hli
