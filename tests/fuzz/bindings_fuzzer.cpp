// Any bytes give bindings that can be used, and a file that a save neither damages nor keeps changing.
#include <cstdint>
#include <memory>

#include "common/input/input_path.h"
#include "common/sticks/bindings_file.h"
#include "tests/fuzz/require.h"

using namespace hli;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const BindingsFile file = BindingsFile::Parse({reinterpret_cast<const char*>(data), size});
    const BindingsFile saved = BindingsFile::Parse(file.Text());
    Require(saved.newerVersion.empty() && saved.bindings.Lines() == file.bindings.Lines());
    Require(saved.damage.size() == file.damage.size() && saved.Text() == file.Text());

    const auto path = std::make_unique<InputPath>();
    Controls controls;
    const int slot = path->sticks.Plug({"stick", {0x046d, 0xc215}, DeviceKind::Joystick, 4, 12, 1}, controls);
    controls.axes = {-32768, 32767, 1, 20000};
    path->sticks.Update(slot, controls);
    path->sticks.SetBindings(file.bindings);
    FrameInput input;
    input.seconds = 0.01F;
    const Command command = path->Step(input);
    Require(IsFinite(LoadAngles(command.viewAngles.data())) &&
            IsFinite(Vec3{command.forwardMove, command.sideMove, command.upMove}));
    return 0;
}
