#include "client/frame/client.h"
#include "common/hud/instruments.h"

using namespace hli;

namespace {

Canvas ScreenOf(const Engine& engine) {
    // SCREENINFO starts with its size, and then has the screen's.
    std::array<int, 133> info{sizeof info};
    engine->getScreenInfo(info.data());
    return {engine->fillRgbaBlend, info[1], info[2]};
}

Readings ReadingsOf(const Client& self) {
    const PathState& state = self.path.State();
    Readings readings{self.view.ShownLook(self.path).View(),
                      state.throttle.Value(),
                      self.view.Speed(),
                      self.link.Facts().plane == PlaneState::Stalled,
                      {}};
    if (self.path.orders.buttons.IsHeld(Button::Forward))
        readings.throttle = 1;
    if (self.path.settings.Choice<MouseRole>(Setting::MouseRole) == MouseRole::Stick)
        readings.mouseStick = state.mouse.stick;
    return readings;
}

}  // namespace

void hli_draw_hud(void) {
    WithClient([](Client& self) {
        ++self.hudsDrawn;
        const PathState& state = self.path.State();
        const bool showsInstruments = self.view.ShownLook(self.path).mode == Mode::Flight &&
                                      self.path.settings.IsOn(Setting::Hud) && self.view.IsPlayers();
        const bool looksBehind = self.path.orders.buttons.IsHeld(Button::RearView);
        const bool showsAim = state.head.IsTurned() && !looksBehind && self.view.IsPlayers();
        const bool isOff = state.letsGo && self.path.settings.Choice<Cling>(Setting::WallCling) == Cling::Toggle;
        if ((looksBehind || isOff) && self.view.IsPlayers())
            DrawLabel(ScreenOf(self.engine), looksBehind ? "REAR VIEW" : "NOT CLINGING");
        if (showsInstruments && !self.ui.IsMenuOpen())
            DrawInstruments(ScreenOf(self.engine), ReadingsOf(self));
        if (showsAim)
            DrawAim(ScreenOf(self.engine), state.look.View(), state.head.Picture(state.look.View(), state.look.Up()));
        self.ui.Draw(self.link.Facts(), self.view.IsPlayers(), ScreenOf);
    });
}
