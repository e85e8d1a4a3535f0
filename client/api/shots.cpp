// hli_wrap_events: the mod's weapon effects take the shooter to be upright, so they are told a place and an aim from
// which their sums come out at the true eye.
#include <utility>

#include "client/frame/client.h"
#include "client/hlinput.h"

namespace hli {

namespace {

using EventFunction = void (*)(void* arguments);
constexpr std::size_t kMostEvents = 256;
constexpr std::size_t kEffectsTable = 1;

void (*hookInEngine)(const char* name, EventFunction function) = nullptr;
std::array<EventFunction, kMostEvents> modsEvents{};
std::size_t eventCount = 0;

const abi::EffectFunctions* engineEffects = nullptr;
abi::EffectFunctions effects{};
Vec3 shootersUp = kUp;

void Correct(abi::EventArguments& shot) {
    Vec3 origin = LoadVector(shot.origin);
    const auto own = client->view.OwnAim();
    if (own && client->engine->getEntity(shot.entity) == client->engine->getLocalPlayer()) {
        origin += own->missingOffset;
        const Quat aim = OnOwnAxes(own->angles, LoadAngles(shot.angles));
        StoreAngles(ToAngles(aim), shot.angles);
        shootersUp = client->view.ShownLook(client->path).Up();
    } else if (const Bodies::Tracked* body = client->bodies.At(shot.entity, client->engine->getClientTime())) {
        origin += EyeOf(body->sent) - kUp * StockEyeHeight(shot.isDucking == 1);
        StoreAngles(ToAngles(body->sent.view), shot.angles);
        shootersUp = body->sent.eyeIsUpright ? kUp : body->sent.up;
    }
    StoreVector(origin, shot.origin);
}

void RunEvent(EventFunction function, void* arguments) {
    if (client)
        Correct(*static_cast<abi::EventArguments*>(arguments));
    function(arguments);
    shootersUp = kUp;
}

// The SDKs start a tracer this far below the eye.
void DrawTracer(float* start, float* end) {
    constexpr double kDrop = 4;
    abi::Float3 muzzle{};
    StoreVector(LoadVector(start) + (kUp - shootersUp) * kDrop, muzzle.data());
    engineEffects->drawTracer(muzzle.data(), end);
}

// The engine's call has no context, so each event needs a function of its own.
template <std::size_t... Index>
constexpr std::array<EventFunction, kMostEvents> MakeEvents(std::index_sequence<Index...>) {
    return {[](void* arguments) { RunEvent(modsEvents[Index], arguments); }...};
}

void HookEvent(const char* name, EventFunction function) {
    static constexpr auto kEvents = MakeEvents(std::make_index_sequence<kMostEvents>());
    if (eventCount == kMostEvents)
        return hookInEngine(name, function);
    modsEvents[eventCount] = function;
    hookInEngine(name, kEvents[eventCount++]);
}

}  // namespace
}  // namespace hli

using namespace hli;

void hli_wrap_events(void* engine_functions) {
    auto& engine = *static_cast<abi::EngineFunctions*>(engine_functions);
    if (engine.hookEvent == HookEvent)
        return;
    eventCount = 0;
    hookInEngine = std::exchange(engine.hookEvent, HookEvent);
    engineEffects = static_cast<const abi::EffectFunctions*>(engine.subTables[kEffectsTable]);
    if (engineEffects) {
        effects = *engineEffects;
        effects.drawTracer = DrawTracer;
        engine.subTables[kEffectsTable] = &effects;
    }
}
