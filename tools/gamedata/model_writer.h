#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/abi/studio.h"
#include "tools/gamedata/box.h"

namespace hli::gamedata {

struct ModelSource {
    struct Bone {
        std::string name;
        int parent = -1;
    };
    // Each is drawn, and is a hitbox.
    struct Part {
        int bone;
        Box box;
        int hitGroup;
        Vec3 colour;
    };
    // A bone only rises and pitches.
    struct Place {
        double height = 0;
        double pitch = 0;
    };
    struct Sequence {
        std::string name;
        abi::Activity activity;
        // The phase runs from 0 to 1. The aim is the view's pitch, for a sequence that aims.
        std::function<Place(int bone, double phase, double aim)> place;
        bool aims = false;
        double stride = 0;
    };

    std::vector<Bone> bones;
    std::vector<Part> parts;
    std::vector<Sequence> sequences;
};

std::string WriteModel(const ModelSource& source);

}  // namespace hli::gamedata
