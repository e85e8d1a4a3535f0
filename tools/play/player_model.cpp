#include "tools/play/player_model.h"

#include <algorithm>
#include <glm/ext/vector_double2.hpp>

#include "common/pose/pose.h"

namespace hli::play {
namespace {

using Ring = std::vector<Vec3>;

constexpr Vec3 kOrange{1, 0.5, 0.12};
constexpr Vec3 kWhite{0.95, 0.96, 1};
constexpr Vec3 kGlass{0.2, 0.6, 0.9};
constexpr Vec3 kDark{0.22, 0.24, 0.3};

// Convex parts in the model's own axes, shaded by how they face the world's light.
class Model {
public:
    Model(const Vec3& origin, const Quat& axes) : origin_(origin), axes_(axes) {}

    // Two pyramids on one base.
    void AddSpindle(const Vec3& front, const Ring& base, const Vec3& back, const Vec3& colour) {
        for (std::size_t i = 0; i < base.size(); ++i) {
            for (const Vec3& tip : {front, back})
                AddFace({tip, base[i], base[(i + 1) % base.size()]}, (front + back + base[0] + base[1] + base[2]) / 5.0,
                        colour);
        }
    }

    // A positive pitch leans its top forward.
    void AddBox(const Vec3& centre, const Vec3& half, const Vec3& colour, double pitch = 0) {
        const Quat lean = FromAngles({pitch, 0, 0});
        for (int axis = 0; axis < 3; ++axis) {
            std::array<Vec3, 3> edges{};
            for (int i = 0; i < 3; ++i)
                edges[static_cast<std::size_t>(i)][(axis + i) % 3] = half[(axis + i) % 3];
            const Vec3 out = lean * edges[0];
            const Vec3 u = lean * edges[1];
            const Vec3 v = lean * edges[2];
            for (const Vec3& middle : {centre + out, centre - out})
                AddFace({middle + u + v, middle + u - v, middle - u - v, middle - u + v}, centre, colour);
        }
    }

    // Between two joints that are equally far to the side.
    void AddLimb(const Vec3& from, const Vec3& to, glm::dvec2 halfThickness, const Vec3& colour) {
        AddBox((from + to) / 2.0, {halfThickness, glm::distance(from, to) / 2}, colour,
               glm::degrees(std::atan2(to.x - from.x, to.z - from.z)));
    }

    Triangles Take() { return std::move(triangles_); }

private:
    void AddFace(Ring ring, const Vec3& inside, const Vec3& colour) {
        constexpr Vec3 kToLight{-0.36, 0.48, 0.8};
        for (Vec3& corner : ring)
            corner = axes_ * corner;
        Vec3 normal = Normalized(glm::cross(ring[2] - ring[0], ring[1] - ring[0])).value_or(kUp);
        if (glm::dot(normal, ring[0] - axes_ * inside) < 0) {
            std::reverse(ring.begin(), ring.end());
            normal = -normal;
        }
        std::vector<Vertex> corners;
        for (const Vec3& corner : ring)
            corners.push_back({origin_ + corner, {}, {colour * (0.72 + 0.3 * glm::dot(normal, kToLight)), 1}});
        AddPolygon(triangles_, corners);
    }

    Vec3 origin_;
    Quat axes_;
    Triangles triangles_;
};

Triangles Craft(const Vec3& origin, const Quat& view, double thrust) {
    Model model(origin, view);
    model.AddSpindle({34, 0, 0}, {{-10, 6, 0}, {-10, 0, 5}, {-10, -6, 0}, {-10, 0, -4}}, {-20, 0, 0}, kWhite);
    model.AddSpindle({16, 0, 2}, {{0, 3, 3}, {0, 0, 7}, {0, -3, 3}}, {-9, 0, 4}, kGlass);
    for (const double side : {-1.0, 1.0}) {
        model.AddSpindle({-20, 28 * side, 0}, {{14, 2 * side, 0}, {-12, 3 * side, 2}, {-12, 3 * side, -2}}, {-8, 0, 0},
                         kOrange);
        model.AddSpindle({-22, 9 * side, 13}, {{-6, 4 * side, 1}, {-15, 5 * side, 1}, {-15, 3 * side, 1}},
                         {-12, 4 * side, 0}, kDark);
    }
    if (thrust > 0) {
        model.AddSpindle({-15, 0, 0}, {{-20, 3, 0}, {-20, 0, 3}, {-20, -3, 0}, {-20, 0, -3}}, {-22 - 18 * thrust, 0, 0},
                         {1.6, 1.4, 0.5});
    }
    return model.Take();
}

// Where a figure bends, from its origin.
struct Joints {
    Vec3 foot, knee, hip, shoulder, hand, head;
};

constexpr Joints kStanding{{0, 0, -kStandingLegs}, {1, 0, -20}, {0, 0, -4}, {0, 0, 21}, {3, 0, -2}, {0, 0, 27}};
constexpr Joints kCrouched{{-3, 0, -kCrouchedLegs}, {8, 0, -7}, {-10, 0, -10}, {-1, 0, 8}, {13, 0, 0}, {2, 0, 12}};

Triangles Figure(const Vec3& origin, const Attitude& attitude) {
    const BodyPose pose = PoseOf(attitude);
    const Joints& joints = attitude.ducked || attitude.crouches ? kCrouched : kStanding;
    Model model(origin + pose.offset, pose.body);
    for (const Vec3& side : {kLeft, -kLeft}) {
        model.AddBox(joints.foot + side * 5.5 + Vec3{2, 0, 1.5}, {5.5, 3.2, 1.5}, kWhite);
        model.AddLimb(joints.foot + side * 5.5 + kUp * 2.5, joints.knee + side * 5.5, {3, 3}, kDark);
        model.AddLimb(joints.knee + side * 5.5, joints.hip + side * 5.5, {3.5, 3.4}, kDark);
        model.AddLimb(joints.hand + side * 11.5, joints.shoulder + side * 11.5, {2.5, 2.5}, kWhite);
    }
    model.AddLimb(joints.hip, joints.shoulder, {5, 9}, kOrange);
    model.AddBox(joints.head, {5, 5, 5}, kWhite, pose.aimPitch);
    model.AddBox(joints.head + FromAngles({pose.aimPitch, 0, 0}) * Vec3{5, 0, 1}, {1, 4, 2}, kGlass, pose.aimPitch);
    return model.Take();
}

MoveIntent IntentOf(const abi::UserCmd& command) {
    return UnpackIntent(command.impactIndex, command.impactPosition.data());
}

}  // namespace

Triangles PlayerModel(const Host& host) {
    const PlayerState& player = host.Map()->Player();
    const abi::UserCmd& command = host.LastCommand();
    const Quat view = FromAngles(LoadAngles(command.viewAngles.data()));
    const MoveIntent intent = IntentOf(command);
    if (intent.mode != Mode::Flight) {
        Attitude attitude;
        attitude.view = view;
        attitude.eyeIsUpright = intent.mode == Mode::Wall && !intent.viewFollows;
        attitude.up = attitude.eyeIsUpright ? player.surface : intent.viewUp;
        attitude.ducked = player.body.ducked;
        attitude.crouches = NeedsToCrouch(attitude.up, attitude.ducked);
        return Figure(player.body.origin, attitude);
    }

    // The same way below the eye in every attitude, so that it keeps its place in the picture.
    constexpr double kBelowEye = 20;
    return Craft(player.body.origin + player.eyeOffset - view * kUp * kBelowEye, view,
                 std::min(command.forwardMove / Physics{}.maxSpeed, 1.0));
}

Triangles PlayerShadow(const Host& host) {
    constexpr double kReach = 1024;
    constexpr double kRadius = 26;
    constexpr int kSides = 16;
    const PlayerState& player = host.Map()->Player();
    const Vec3& origin = player.body.origin;
    const Trace ground = host.Map()->World().Move(origin, origin - player.surface * kReach, Hull::Point);
    if (ground.startSolid || ground.fraction >= 1)
        return {};

    const Vec3 centre = ground.end + ground.normal * 0.5;
    const Quat toSurface = ShortestArc(kUp, ground.normal);
    const auto rim = [&](int side) {
        return Vertex{
            centre + toSurface * FromAngles({0, -360.0 * side / kSides, 0}) * kForward * kRadius, {}, glm::vec4{0}};
    };
    Triangles triangles;
    for (int side = 0; side < kSides; ++side)
        AddPolygon(triangles, {{centre, {}, {0, 0, 0, 0.6 * (1 - ground.fraction)}}, rim(side), rim(side + 1)});
    return triangles;
}

}  // namespace hli::play
