// A client library that plays the route in HLINPUT_ROUTE as a player would: it looks at where it is, holds keys and
// moves the mouse. It links to the real client, as libinner_client.so beside it. tests/data/routes/README.md has the
// steps. It prints each as it starts, and at last "route ended" and either "well" or what went wrong.
#include <dlfcn.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "client/abi/client_functions.h"
#include "common/movement/intent.h"

namespace {

using glm::vec3;
using hli::abi::RefParams;

hli::abi::ClientFunctions inner;
const hli::abi::EngineFunctions* engine = nullptr;

vec3 Load(const hli::abi::Float3& numbers) { return {numbers[0], numbers[1], numbers[2]}; }
vec3 Level(const vec3& way) { return {way.x, way.y, 0}; }

vec3 Surface() { return hli::ParseSurface(engine->physInfoValue(hli::kSurfaceKey)).value_or(hli::kUp); }
bool IsOnAWall() { return Surface().z < 0.7F; }

struct Step {
    std::string line;
    std::string verb;
    std::string word;
    vec3 point{0};
    float amount = 0;
};

class Hands {
public:
    void Hold(const std::string& key) { wanted_.insert(key); }

    // Toward a velocity, by the keys that point that way in the view.
    void Steer(const RefParams& view, const vec3& velocity, bool flies) {
        constexpr float kNearEnough = 25;
        const vec3 change = velocity - Load(view.playerVelocity);
        const auto press = [&](const vec3& axis, const char* along, const char* against) {
            if (const float part = glm::dot(change, axis); std::abs(part) > kNearEnough)
                Hold(part > 0 ? along : against);
        };
        press(Load(view.forward), "forward", "back");
        press(Load(view.right), "moveright", "moveleft");
        if (flies)
            press(Load(view.up), "moveup", "movedown");
    }

    // Returns how many degrees are left to turn.
    static float Face(const RefParams& view, const vec3& way) {
        constexpr float kShareInAFrame = 0.3F;
        const float ahead = glm::dot(way, Load(view.forward));
        const float right = glm::dot(way, Load(view.right));
        const float yaw = -glm::degrees(std::atan2(right, ahead));
        const float pitch = -glm::degrees(std::atan2(glm::dot(way, Load(view.up)), std::hypot(ahead, right)));
        const float scale = kShareInAFrame / engine->getCvarFloat("sensitivity");
        inner.IN_ClientLookEvent(yaw * scale, pitch * scale);
        return std::hypot(yaw, pitch);
    }

    void EndFrame() {
        for (const std::string& key : held_) {
            if (wanted_.count(key) == 0)
                engine->clientCommand(("-" + key + "\n").c_str());
        }
        for (const std::string& key : wanted_) {
            if (held_.count(key) == 0)
                engine->clientCommand(("+" + key + "\n").c_str());
        }
        held_ = std::move(wanted_);
        wanted_.clear();
    }

private:
    std::set<std::string> held_;
    std::set<std::string> wanted_;
};

class Route {
public:
    Route(const char* file, const std::string& player) : flies_(player == "ship") {
        std::ifstream text(file);
        for (Step step; std::getline(text, step.line); step = {}) {
            std::istringstream words(step.line);
            words >> step.verb;
            if (step.verb == "ship" || step.verb == "climber") {
                if (step.verb != player)
                    continue;
                words >> step.verb;
            }
            if (step.verb == "level" || step.verb == "hold")
                words >> step.word;
            else if (step.verb == "type")
                std::getline(words, step.word);
            else if (step.verb != "wait" && step.verb != "high" && step.verb != "fight" && step.verb != "crouch")
                words >> step.point.x >> step.point.y >> step.point.z;
            words >> step.amount;
            if (!step.verb.empty() && step.verb != "#")
                steps_.push_back(step);
        }
    }

    void Frame(const RefParams& view) {
        if (hasEnded_ || view.paused != 0 || view.frameTime <= 0)
            return;
        health_ = view.health;
        origin_ = Load(view.playerOrigin);
        if (loadsUntil_ && view.time >= *loadsUntil_ && engine->getLevelName() == level_)
            return;
        if (std::exchange(loadsUntil_, std::nullopt)) {
            level_ = engine->getLevelName();
            Begin(saved_->step + 1);
        }
        // The level may change in the middle of a step.
        if (const std::string level = engine->getLevelName(); level != level_) {
            level_ = level;
            while (at_ < steps_.size() && steps_[at_].verb != "level")
                ++at_;
            if (at_ == steps_.size() || level != "maps/" + steps_[at_].word + ".bsp")
                return End("in the wrong level");
            Begin(at_ + 1);
        }
        now_.seconds += view.frameTime;
        seconds_ += view.frameTime;
        secondsAloft_ += (flies_ ? view.onGround <= 0 : IsOnAWall()) ? view.frameTime : 0;
        if (at_ == steps_.size())
            return End("well");
        if (view.health <= 0 && now_.seconds > 1)
            return TryAgain("in death", view);
        if (now_.seconds > (steps_[at_].verb == "go" || steps_[at_].verb == "to" ? 60.0F : 150.0F))
            return TryAgain("stuck", view);
        if (manner_.crouches)
            hands_.Hold("duck");
        if (Play(steps_[at_], view))
            Begin(at_ + 1);
        hands_.EndFrame();
    }

private:
    struct Manner {
        float height = 0;
        bool fights = false;
        bool crouches = false;
    };

    struct SavedGame {
        std::size_t step = 0;
        Manner manner;
        int tries = 0;
    };

    struct Progress {
        float seconds = 0;
        float nearest = 1e9F;
        float nearestAt = 0;
        float aimedFor = 0;
        bool hasDipped = false;
        bool letsGo = false;
    };

    void Say(const std::string& text) const {
        std::printf("route %s | %s at %.0f %.0f %.0f after %.1f s, %.1f aloft, health %d\n", text.c_str(),
                    level_.c_str(), double{origin_.x}, double{origin_.y}, double{origin_.z}, double{seconds_},
                    double{secondsAloft_}, health_);
        std::fflush(stdout);
    }

    void Begin(std::size_t step) {
        at_ = step;
        now_ = {};
        if (at_ < steps_.size())
            Say(steps_[at_].line);
    }

    void End(const std::string& how) {
        hasEnded_ = true;
        hands_.EndFrame();
        Say("ended " + how);
    }

    // Monsters do not act alike in every game, so this does what a player would.
    void TryAgain(const std::string& fault, const RefParams& view) {
        constexpr int kMostTries = 3;
        if (!saved_ || ++saved_->tries == kMostTries)
            return End(fault);
        Say("loads, " + fault);
        hands_.EndFrame();
        engine->clientCommand("load route\n");
        loadsUntil_ = view.time;
        manner_ = saved_->manner;
    }

    // Returns whether the step is done.
    bool Play(const Step& step, const RefParams& view) {
        if (step.verb == "go" || step.verb == "to")
            return Travel(step, view);
        if (step.verb == "use" || step.verb == "shoot") {
            constexpr float kTapSeconds = 0.2F;
            if (Hands::Face(view, step.point - Load(view.viewOrigin)) < 3 || now_.aimedFor > 0 || now_.seconds > 1) {
                now_.aimedFor += view.frameTime;
                hands_.Hold(step.verb == "use" ? "use" : "attack");
            }
            return now_.aimedFor > std::max(step.amount, kTapSeconds);
        }
        if (step.verb == "until")
            return glm::distance(origin_, step.point) < step.amount;
        if (step.verb == "hold")
            hands_.Hold(step.word);
        if (step.verb == "type")
            engine->clientCommand((step.word + "\n").c_str());
        if (step.verb == "high")
            manner_.height = step.amount;
        if (step.verb == "save") {
            engine->clientCommand("save route\n");
            saved_ = {at_, manner_};
        }
        if (step.verb == "crouch")
            manner_.crouches = step.amount != 0;
        if (step.verb == "fight")
            manner_.fights = step.amount != 0;
        if (step.verb == "hold" || step.verb == "wait")
            return now_.seconds > step.amount;
        return step.verb != "level";
    }

    bool Travel(const Step& step, const RefParams& view) {
        constexpr float kTopSpeed = 300;
        constexpr float kPatience = 0.5F;
        const bool keepsHigh = flies_ && step.verb == "go";
        vec3 way = step.point - origin_;
        // Only the way across counts for one who is above the goal, or on the floor near it.
        const bool isOverIt = keepsHigh ? way.z < 48 : std::abs(way.z) < (flies_ ? 8.0F : 48.0F) && !IsOnAWall();
        const float distance = glm::length(isOverIt ? Level(way) : way);
        if (distance < now_.nearest - 4) {
            now_.nearest = distance;
            now_.nearestAt = now_.seconds;
        }
        const float stuckFor = now_.seconds - now_.nearestAt;
        now_.hasDipped |= stuckFor > kPatience;
        if (manner_.fights && stuckFor > kPatience)
            hands_.Hold("attack");
        // A walker who gets nowhere tries a crouching jump, and a ship a little more height, every other second.
        if (const float phase = std::fmod(stuckFor, 2.0F); phase > 1.2F && step.amount == 0) {
            way.z += flies_ ? 32 : 0;
            if (!flies_)
                hands_.Hold(phase < 1.3F ? "jump" : "duck");
        }
        // Someone may be standing in the way.
        if (stuckFor > 4 && std::fmod(stuckFor, 2.0F) < 1.2F && step.amount == 0)
            way += vec3{way.y, -way.x, 0} * (std::fmod(stuckFor, 8.0F) < 4 ? 1.0F : -1.0F);
        // A climber who is on a wall by mistake jumps off it, and holds +use so as to take no other.
        if (!flies_ && step.verb == "go") {
            now_.letsGo |= IsOnAWall() || now_.hasDipped;
            if (IsOnAWall() && std::fmod(now_.seconds, 0.6F) < 0.1F)
                hands_.Hold("jump");
            if (now_.letsGo)
                hands_.Hold("use");
        }
        if (keepsHigh && !now_.hasDipped)
            way.z += manner_.height;

        const auto along = [](const vec3& any) { return any - Surface() * glm::dot(any, Surface()); };
        Hands::Face(view, along(glm::length(along(way)) > 32 ? way : Load(view.forward)));
        const auto toward = [&](const vec3& part) {
            return part * std::min(6.0F, kTopSpeed / std::max(glm::length(part), 1.0F));
        };
        hands_.Steer(view, flies_ ? toward(Level(way)) + toward(way - Level(way)) : toward(along(way)), flies_);
        return distance < 16 || (step.amount > 0 && now_.seconds > step.amount);
    }

    bool flies_;
    std::vector<Step> steps_;
    std::size_t at_ = 0;
    Progress now_;
    Hands hands_;
    std::string level_;
    vec3 origin_{0};
    float seconds_ = 0;
    float secondsAloft_ = 0;
    int health_ = 0;
    Manner manner_;
    std::optional<SavedGame> saved_;
    std::optional<float> loadsUntil_;  // the game's clock goes back from this
    bool hasEnded_ = false;
};

}  // namespace

extern "C" __attribute__((visibility("default"))) void GetClientAPI(hli::abi::ClientFunctions* table) {
    reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "GetClientAPI"))(table);
    inner = *table;
    table->Initialize = [](const hli::abi::EngineFunctions* functions, int version) {
        static const hli::abi::EngineFunctions kept = *functions;
        engine = &kept;
        return inner.Initialize(functions, version);
    };
    table->V_CalcRefdef = [](RefParams* view) {
        static Route route(std::getenv("HLINPUT_ROUTE"), std::getenv("HLINPUT_ROUTE_PLAYER"));
        inner.V_CalcRefdef(view);
        route.Frame(*view);
    };
}
