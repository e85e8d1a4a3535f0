#include <utility>

#include "client/adapter.h"

#include "client/api/start.h"
#include "client/console/commands.h"
#include "client/core/listeners.h"

using namespace hli;

void hli::StartClient(const abi::EngineFunctions& functions, const hli_mod_hooks& hooks, const ModsInput* modsInput) {
    hli_shutdown();
    try {
        client = new Client(functions, hooks, modsInput);
        RegisterCommands(client->engine, modsInput);
    } catch (const std::exception& failure) {
        if (!TellListeners(HLI_EVENT_ERROR, failure.what(), nullptr))
            functions.print("%scannot start: %s\n", kErrorPrefix.data(), failure.what());
    }
}

void hli_init(const void* engine_functions, const hli_mod_hooks* hooks) {
    StartClient(*static_cast<const abi::EngineFunctions*>(engine_functions), hooks ? *hooks : hli_mod_hooks{}, nullptr);
}

void hli_shutdown(void) {
    WithClient([](Client& self) {
        self.recording.Stop();
        self.editor.Finish();
    });
    delete std::exchange(client, nullptr);
    for (AddedButton& button : addedButtons)
        button.state = {};
}

void hli_poll_devices(void) {
    if (!client || !client->NeedsPoll())
        return;
    WithClient([](Client& self) {
        // A button's job depends on the mode.
        if (self.path.sticks.Devices().PresentCount() > 0)
            self.cvars.Refresh();
        self.FollowDevices(0);
    });
}

void hli_create_move(float frame_time, usercmd_s* command, int active, const hli_mod_state* mod) {
    static constexpr hli_mod_state kNothingSpecial{};
    WithClient([&](Client& self) {
        self.CL_CreateMove(frame_time, *reinterpret_cast<abi::UserCmd*>(command), active != 0,
                           mod ? *mod : kNothingSpecial);
    });
}

void hli_set_mouse_active(int active) {
    WithClient([&](Client& self) { self.SetFocus(active != 0); });
}

void hli_mouse_event(int button_state) {
    WithClient([&](Client& self) { self.mouse.OnButtons(button_state); });
}

void hli_accumulate(void) {
    WithClient([](Client& self) { self.mouse.Accumulate(); });
}

void hli_clear_states(void) {
    WithClient([](Client& self) {
        self.mouse.DropMotion();
        self.mouse.ForgetButtons();
    });
}

void hli_drop_mouse_motion(void) {
    WithClient([](Client& self) { self.mouse.DropMotion(); });
}

void hli_look_event(float yaw, float pitch) {
    WithClient([&](Client& self) {
        self.mouse.OnLook(yaw, pitch);
        // Xash3D runs the console between this call and the frame, so a button's command is in that frame.
        self.sticks.SetFocus(self.mouse.HasFocus());
        self.sticks.Poll();
    });
}

void hli_move_event(float forward, float side) {
    WithClient([&](Client& self) { self.mouse.OnMove(forward, side); });
}

int hli_bound_key_event(int down, int key, const char* binding) {
    bool isTaken = false;
    WithClient([&](Client& self) {
        self.Wake();
        isTaken = self.ui.TakesKey(key, down != 0, binding ? binding : "");
    });
    return isTaken ? 0 : 1;
}

kbutton_s* hli_find_button(const char* name) {
    return client && name ? reinterpret_cast<kbutton_s*>(client->FindButton(name)) : nullptr;
}

int hli_button_bits(int reset) {
    if (!client)
        return 0;
    Buttons& buttons = client->path.orders.buttons;
    const auto bits = static_cast<int>(buttons.CommandBits());
    if (reset)
        buttons.pressed &= ~Buttons::kCommandBits;
    return bits | addedButtons.CommandBits(reset != 0);
}

// The HUD takes a click that chose a weapon out of the command this way. The key's release must still find its key.
void hli_set_attack(int down) {
    WithClient([&](Client& self) {
        Buttons& buttons = self.path.orders.buttons;
        if (down)
            buttons.Press(Button::Attack, std::nullopt);
        else
            buttons.Set(Button::Attack, {buttons.Get(Button::Attack).keys, 0});
    });
}

float hli_sensitivity(void) {
    return client ? static_cast<float>(client->path.settings[Setting::Sensitivity])
                  : InfoOf(Setting::Sensitivity).defaultValue;
}

int hli_is_xash(void) { return client && client->engine.IsXash(); }

int hli_has_outside_camera(void) {
    return client && client->path.settings.Choice<CameraKind>(Setting::Camera) != CameraKind::First;
}

void hli_change_button(kbutton_s* button, int down) {
    WithClient([&](Client& self) {
        reinterpret_cast<StockButton*>(button)->Change(down != 0, ParseKeyNumber(self.engine->argument(1)));
    });
}

float hli_take_button_share(kbutton_s* button) {
    auto& stock = *reinterpret_cast<StockButton*>(button);
    const double share = stock.Share();
    stock.state &= StockButton::kHeld;
    return static_cast<float>(share);
}
