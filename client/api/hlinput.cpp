#include "client/hlinput.h"

#include "client/console/commands.h"
#include "client/core/control_structs.h"
#include "common/abi/player_move.h"
#include "common/quaternion.h"

using namespace hli;

int hli_get_mode(void) {
    int mode = HLI_MODE_STANDARD;
    WithClient([&](Client& self) {
        self.cvars.Refresh();
        mode = static_cast<int>(self.path.settings[Setting::Mode]);
    });
    return mode;
}

int hli_set_mode(int mode) {
    if (!client || mode < HLI_MODE_STANDARD || mode > HLI_MODE_WALL)
        return 0;
    client->engine->setCvarValue(InfoOf(Setting::Mode).name, static_cast<float>(mode));
    return 1;
}

void hli_set_surface_normal(const float normal[3]) {
    WithClient([&](Client& self) { self.ReportSurface(LoadVector(normal)); });
}

void hli_get_orientation(float quaternion[4]) {
    const Quat view = client ? client->path.State().look.View() : kNoRotation;
    StoreVector({view.x, view.y, view.z}, quaternion);
    quaternion[3] = static_cast<float>(view.w);
}

void hli_look_at(const float point[3]) {
    WithClient([&](Client& self) { self.LookAt(LoadVector(point)); });
}

int hli_in_view_cone(const float point[3], float half_angle) {
    if (!client)
        return 0;
    abi::Float3 eye{};
    StoreVector(client->Eye(), eye.data());
    return PointInViewCone(eye.data(), client->path.State().engineAngles.data(), point, half_angle);
}

int hli_add_button(const char* name, int bits) {
    const AddedButton* button = name ? addedButtons.Add(name, bits) : nullptr;
    if (button && client)
        RegisterAddedButton(client->engine, *button);
    return button != nullptr;
}

int hli_is_button_held(const char* name) {
    if (!client || !name)
        return 0;
    if (const ButtonCommand* command = FindButtonCommand(name))
        return client->path.orders.buttons.IsHeld(command->button);
    const AddedButton* added = addedButtons.Find(name);
    return added && (added->state.state & StockButton::kHeld) != 0;
}

int hli_get_axes(hli_axes* axes) {
    hli_axes made{};
    WithClient([&](Client& self) {
        const PathState& state = self.path.State();
        const Orders& orders = self.path.orders;
        const Deflections of = self.path.Axes();
        const auto put = [](std::initializer_list<std::pair<float*, double>> fields) {
            for (const auto& [field, value] : fields)
                *field = static_cast<float>(value) + 0.0F;
        };
        put({{&made.pitch, of[Action::Pitch]}, {&made.yaw, of[Action::Yaw]}, {&made.roll, of[Action::Roll]}});
        put({{&made.forward, -of[Action::Forward]}, {&made.side, of[Action::Side]}, {&made.up, of[Action::Up]}});
        put({{&made.throttle, state.look.mode == Mode::Flight ? state.throttle.Value() : of[Action::Throttle]}});
        put({{&made.trim_pitch, orders.trim.pitch},
             {&made.trim_yaw, orders.trim.yaw},
             {&made.trim_roll, orders.trim.roll}});
        put({{&made.mouse_x, state.mouse.stick.x}, {&made.mouse_y, state.mouse.stick.y}});
        put({{&made.head_yaw, -state.head.angles.yaw},
             {&made.head_pitch, -state.head.angles.pitch},
             {&made.head_roll, state.head.angles.roll}});
        made.boost = orders.buttons.IsHeld(Button::Boost);
    });
    return Deliver(made, axes) != 0 && client != nullptr;
}

void hli_add_rotation(const float delta_angles[3]) {
    if (!client || !IsFinite(LoadVector(delta_angles)))
        return;
    Vec3& turn = client->Order().Add().addedTurn;
    for (int axis = 0; axis < 3; ++axis)
        turn[axis] = WrapSigned(turn[axis] + delta_angles[axis]);
}

void hli_fix_view(ref_params_s* params) {
    WithClient([&](Client& self) {
        ++self.viewsFixed;
        auto& view = *reinterpret_cast<abi::RefParams*>(params);
        self.sticks.SetPaused(view.paused != 0);
        if (const auto* variables = static_cast<const abi::movevars_t*>(view.moveVars);
            variables && variables->maxspeed >= 0)
            self.path.orders.serverSpeed = std::min(variables->maxspeed, kAny);
        if (self.hooks.is_spectating && self.hooks.is_spectating() != 0)
            return self.view.Spectate(view, self.bodies);
        self.NoteHealth(view.health);
        const bool isModThirdPerson = self.hooks.is_third_person && self.hooks.is_third_person() != 0;
        self.view.Fix(view, self.path, isModThirdPerson, self.link.prediction.TakeSlip());
    });
}
