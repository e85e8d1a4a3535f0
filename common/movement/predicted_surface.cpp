#include "common/movement/predicted_surface.h"

#include <utility>

namespace hli {
namespace {

std::optional<Vec3> mailbox;

}  // namespace

void PostPredictedSurface(const Vec3& normal) { mailbox = normal; }

std::optional<Vec3> TakePredictedSurface() { return std::exchange(mailbox, std::nullopt); }

}  // namespace hli
