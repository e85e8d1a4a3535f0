// What posing needs to know of a player's studio model.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/abi/studio.h"

namespace hli {

class Sequences {
public:
    // The model is one that the engine has loaded, or null.
    explicit Sequences(const void* model);

    // The crouched counterpart of a sequence for the body, by the names that the SDKs use: "crouch_aim_mp5" for
    // "ref_aim_mp5".
    std::optional<int> Crouched(int sequence) const;
    int CrouchedGait(int gait) const;

    // A model aims by bending, as far as its sequence goes, and leans as a whole for a third of the rest.
    struct Aim {
        std::uint8_t blend = 0;
        double lean = 0;
    };
    Aim AimOf(int sequence, double viewPitch) const;

private:
    bool Has(int sequence) const { return sequence >= 0 && sequence < count_; }
    static std::string_view NameOf(const abi::StudioSequence& sequence);

    const abi::StudioSequence* first_ = nullptr;
    int count_ = 0;
};

}  // namespace hli
