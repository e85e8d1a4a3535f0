#include "common/hook/sounds.h"

#include "common/math/geometry.h"

namespace hli {
namespace {

// Half-Life's: a fall this fast is heard and felt on landing.
constexpr double kHardLandingSpeed = 350;

constexpr int kVoiceChannel = 2;
constexpr int kBodyChannel = 4;

struct Material {
    char letter;  // as in sound/materials.txt
    const char* sound;
    double runningVolume;
};

// Each has four sounds. The first row is for any other letter.
constexpr Material kMaterials[] = {{'C', "step", 0.5},  {'M', "metal", 0.5}, {'D', "dirt", 0.55}, {'V', "duct", 0.7},
                                   {'G', "grate", 0.5}, {'T', "tile", 0.5},  {'S', "slosh", 0.5}};

const Material& MaterialUnder(const hli_feet& feet, void* context, const Vec3& origin, const Vec3& surface) {
    constexpr double kReach = 64;
    float start[3];
    float end[3];
    StoreVector(origin, start);
    StoreVector(origin - surface * kReach, end);
    const char letter = feet.material(context, start, end);
    for (const Material& material : kMaterials) {
        if (material.letter == letter)
            return material;
    }
    return kMaterials[0];
}

void Tread(hli_feet& feet, void* context, const Material& material, double speed, double volume) {
    feet.is_left = feet.is_left != 0 ? 0 : 1;
    if (speed < feet.silent_below)
        return;
    // The right foot has sounds 1 and 3, and the left 2 and 4.
    const int number = 1 + feet.is_left + (feet.random_bit(context) != 0 ? 2 : 0);
    const ShortText file = ShortText() << "player/pl_" << material.sound << number << ".wav";
    feet.play(context, kBodyChannel, file.CString(), static_cast<float>(volume));
}

void Pace(hli_feet& feet, void* context, const MoveResult& result, double speed) {
    constexpr double kWalkingQuieter = 0.3;
    constexpr double kDuckedShare = 0.35;
    const bool ducked = result.body.ducked;
    const bool runs = speed >= (ducked ? 80 : 210);
    const Material& material = MaterialUnder(feet, context, result.body.origin, result.surface);
    feet.msec_to_step = (runs ? 300 : 400) + (ducked ? 100 : 0);
    Tread(feet, context, material, speed,
          (material.runningVolume - (runs ? 0 : kWalkingQuieter)) * (ducked ? kDuckedShare : 1));
}

}  // namespace

double LandingSpeed(const Body& before, const MoveResult& result) {
    return !before.onGround && result.body.onGround ? -glm::dot(before.velocity, result.surface) : 0;
}

void FeelLanding(float punchAngles[3], double landingSpeed) {
    constexpr double kRollForSpeed = 0.013;
    if (landingSpeed >= kHardLandingSpeed)
        punchAngles[2] = static_cast<float>(landingSpeed * kRollForSpeed);
}

void EaseRecoil(float punchAngles[3], int msec) {
    const Vec3 punch = LoadVector(punchAngles);
    if (punch == Vec3{0})
        return;
    const double degrees = glm::length(punch);
    const double degreesPerSecond = 10 + degrees / 2;
    StoreVector(NoLongerThan(punch, std::max(degrees - degreesPerSecond * msec / 1000, 0.0)), punchAngles);
}

void SoundFeet(hli_feet& feet, void* context, const Body& before, const MoveResult& result,
               const std::optional<Vec3>& jumpedFrom) {
    constexpr double kPainfulSpeed = 580;
    const double speed = glm::length(AlongPlane(result.body.velocity, jumpedFrom.value_or(result.surface)));
    const double landing = LandingSpeed(before, result);
    if (jumpedFrom) {
        Tread(feet, context, MaterialUnder(feet, context, before.origin, *jumpedFrom), speed, 1);
    } else if (landing >= kHardLandingSpeed) {
        if (landing > kPainfulSpeed)
            feet.play(context, kVoiceChannel, "player/pl_fallpain3.wav", 1);
        Tread(feet, context, MaterialUnder(feet, context, result.body.origin, result.surface), speed,
              landing > kPainfulSpeed ? 1 : 0.85);
        feet.msec_to_step = 300;
    } else if (feet.msec_to_step <= 0 && result.body.onGround && speed > 1 &&
               (feet.mod_paces_floors == 0 || !IsFloor(result.surface))) {
        Pace(feet, context, result, speed);
    }
}

}  // namespace hli
