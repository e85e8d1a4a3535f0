#pragma once

#include "common/craft/craft.h"
#include "common/movement/hook.h"

namespace hli {

// A mod's hli_flight_function, for one command.
class CallbackFlight final : public OwnFlight {
public:
    CallbackFlight(hli_flight_function fly, void* context, const MoveCommand& command)
        : fly_(fly), context_(context), command_(command) {}

    Vec3 Velocity(const Thrust& thrust, const Vec3& before, const Vec3& crafts) const override;

private:
    hli_flight_function fly_;
    void* context_;
    const MoveCommand& command_;
};

}  // namespace hli
