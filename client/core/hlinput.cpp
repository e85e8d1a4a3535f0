#include "client/hlinput.h"

#include "client/console/commands.h"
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
    const Quat view = client ? client->path.state.look.View() : kNoRotation;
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
    return PointInViewCone(eye.data(), client->path.state.engineAngles.data(), point, half_angle);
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
        return client->path.state.buttons.IsHeld(command->button);
    const AddedButton* added = addedButtons.Find(name);
    return added && (added->state.state & StockButton::kHeld) != 0;
}

void hli_fix_view(ref_params_s* params) {
    WithClient([&](Client& self) {
        if (self.hooks.is_spectating && self.hooks.is_spectating() != 0)
            return;
        const bool isModThirdPerson = self.hooks.is_third_person && self.hooks.is_third_person() != 0;
        self.view.Fix(*reinterpret_cast<abi::RefParams*>(params), self.path, isModThirdPerson);
    });
}
