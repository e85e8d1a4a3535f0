#include "tools/gamedata/models.h"

#include "common/pose/pose.h"
#include "tools/gamedata/model_writer.h"

namespace hli::gamedata {

namespace {

using abi::Activity;
using Place = ModelSource::Place;

enum BoneNumber { Pelvis, LeftLeg, RightLeg, LeftShin, RightShin, Spine, Belly, Arms };
enum HitGroup { Head = 1, Chest = 2, Stomach = 3, RightArm = 5, LeftLegGroup = 6, RightLegGroup = 7 };

constexpr Vec3 kSuit{240, 130, 20};
constexpr Vec3 kDark{60, 60, 70};
constexpr Vec3 kSkin{235, 195, 160};

// A crouch slides the shins into the thighs, and the chest over the belly.
ModelSource::Sequence Pose(const std::string& name, Activity activity, bool crouches, double stride = 0) {
    const auto place = [=](int bone, double phase, double aim) -> Place {
        constexpr double kShoulder = 20;
        const double shrink = crouches ? kStandingLegs - kCrouchedLegs : 0;
        const double swing = stride > 0 ? 20 * std::sin(glm::radians(360 * phase)) : 0;
        if (bone == LeftLeg || bone == RightLeg)
            return {0, bone == LeftLeg ? swing : -swing};
        if (bone == LeftShin || bone == RightShin)
            return {shrink, 0};
        if (bone == Belly)
            return {shrink * 2 / 3, 0};
        if (bone == Pelvis)
            return activity == Activity::Die ? Place{-30 * phase, -90 * phase} : Place{};
        return bone == Spine ? Place{-shrink, 0} : Place{kShoulder, aim};
    };
    return {name, activity, place, activity == Activity::None, stride};
}

ModelSource::Sequence Still() {
    return {"idle", Activity::Idle, [](int, double, double) { return Place{}; }};
}

}  // namespace

std::string PlayerModel() {
    // The SDKs take the bones before the spine from the gait. Sequence 0 cannot be a gait.
    ModelSource source{{{"Bip01"},
                        {"Bip01 L Leg", Pelvis},
                        {"Bip01 R Leg", Pelvis},
                        {"Bip01 L Leg1", LeftLeg},
                        {"Bip01 R Leg1", RightLeg},
                        {"Bip01 Spine", Pelvis},
                        {"Bip01 Spine1", Spine},
                        {"Bip01 R Arm", Spine}},
                       {{LeftLeg, {{-4, 1, -18}, {4, 8, 0}}, LeftLegGroup, kDark},
                        {RightLeg, {{-4, -8, -18}, {4, -1, 0}}, RightLegGroup, kDark},
                        {LeftShin, {{-3.5, 1.5, -36}, {3.5, 7.5, -18}}, LeftLegGroup, kDark},
                        {RightShin, {{-3.5, -7.5, -36}, {3.5, -1.5, -18}}, RightLegGroup, kDark},
                        {Belly, {{-4.5, -9, 0}, {4.5, 9, 12}}, Stomach, kSuit},
                        {Spine, {{-5, -10, 12}, {5, 10, 24}}, Chest, kSuit},
                        {Spine, {{-5, -5, 24}, {5, 5, 35}}, Head, kSkin},
                        {Arms, {{0, -13, -2}, {15, -9, 2}}, RightArm, kDark}},
                       {Pose("look_idle", Activity::Idle, false), Pose("deep_idle", Activity::Idle, false),
                        Pose("walk", Activity::Walk, false, 64), Pose("run", Activity::Run, false, 128),
                        Pose("crawl", Activity::Crawl, true, 64), Pose("crouch_idle", Activity::CrouchIdle, true),
                        Pose("jump", Activity::Hop, false), Pose("die_simple", Activity::Die, false)}};
    for (const std::string weapon : {"crowbar", "onehanded", "mp5", "shotgun"}) {
        for (const std::string& deed : {"aim_" + weapon, "shoot_" + weapon}) {
            source.sequences.push_back(Pose("ref_" + deed, Activity::None, false));
            source.sequences.push_back(Pose("crouch_" + deed, Activity::None, true));
        }
    }
    return WriteModel(source);
}

std::string ViewModel() {
    return WriteModel({{{"gun"}},
                       {{0, {{8, -6, -6}, {22, -4, -4}}, 0, kDark}, {0, {{9, -6, -11}, {12, -4, -6}}, 0, kSuit}},
                       {Still()}});
}

std::string HeldModel() {
    return WriteModel({{{"Bip01 R Arm"}}, {{0, {{13, -12, 1}, {19, -10, 3}}, 0, kSuit}}, {Still()}});
}

}  // namespace hli::gamedata
