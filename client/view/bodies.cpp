#include "client/view/bodies.h"

#include "common/math/geometry.h"

namespace hli {

void Bodies::Tracked::WalkTo(const Vec3& origin, const Vec3& up) {
    if (!IsFinite(origin))
        return;
    tilt = glm::normalize(ShortestArc(tilt * kUp, up) * tilt);
    flatOrigin = lastOrigin ? flatOrigin + AlongPlane(glm::conjugate(tilt) * (origin - *lastOrigin), kUp) : origin;
    lastOrigin = origin;
}

void Bodies::Note(const abi::EntityState& state) {
    if (state.number < 1 || state.number > kMaxPlayers)
        return;
    std::optional<Tracked>& player = players_[static_cast<std::size_t>(state.number)];
    const auto attitude = UnpackAttitude(state);
    if (!attitude)
        return player.reset();
    if (!player)
        player.emplace(Tracked{}).shown = *attitude;
    player->sent = *attitude;
}

Bodies::Tracked* Bodies::At(int entity, double time) {
    // Short, because lag compensation takes a player back to their place and not to their attitude.
    constexpr double kEaseSeconds = 0.04;
    if (entity < 1 || entity > kMaxPlayers)
        return nullptr;
    std::optional<Tracked>& player = players_[static_cast<std::size_t>(entity)];
    if (!player)
        return nullptr;
    const double seconds = std::abs(time - player->shownAt);
    const double share = std::isfinite(seconds) ? 1 - std::exp(-seconds / kEaseSeconds) : 1;
    const Attitude before = player->shown;
    player->shownAt = time;
    player->shown = player->sent;
    player->shown.view = glm::normalize(glm::slerp(before.view, player->sent.view, share));
    player->shown.up =
        glm::normalize(glm::slerp(kNoRotation, ShortestArc(before.up, player->sent.up), share) * before.up);
    return &*player;
}

}  // namespace hli
