#include "client/link/rule_keeper.h"

#include <utility>

#include "common/input/frame.h"

namespace hli {

namespace {

// Long enough for a new server's physinfo to arrive, or for the mod's camera to answer.
constexpr float kPatience = 1;

std::string_view NameOf(Mode mode) { return ChoiceName(HLI_MODE_NAMES, static_cast<int>(mode)); }

}  // namespace

void RuleKeeper::KeepNow(const ServerFacts& server, float seconds) {
    const Mode mode = KeepMode(server);
    KeepCamera(server, SaneSeconds(seconds));
    WarnOfStockServer(server, mode, SaneSeconds(seconds));
    isIdle_ = mode == Mode::Standard && !server.rules.Forced() && cvars_.Chosen<Setting::Mode>() == 0 &&
              cvars_.Chosen<Setting::Camera>() == 0;
}

Mode RuleKeeper::KeepMode(const ServerFacts& server) {
    const auto chosen = static_cast<Mode>(cvars_.Chosen<Setting::Mode>());
    const Mode given = server.hasRules ? server.rules.ModeFor(chosen) : chosen;
    cvars_.Overrule<Setting::Mode>(given == chosen ? std::nullopt : std::optional(static_cast<int>(given)));
    if (std::exchange(told_, {chosen, given}) != std::pair{chosen, given} && given != chosen) {
        const bool isForced = server.rules.Forced().has_value();
        const ShortText text = ShortText() << (isForced ? "this server keeps you in " : "this server does not allow ")
                                           << NameOf(isForced ? given : chosen) << " mode";
        // The hints say the same on the screen.
        if (isForced && engine_->getCvarFloat(InfoOf(Setting::Hints).name) != 0)
            engine_.Print(text.View());
        else
            engine_.Tell(text.CString());
    }
    return given;
}

// A multiplayer server without the hook has no rule of ours, so the mod is asked for its own third-person camera.
void RuleKeeper::KeepCamera(const ServerFacts& server, float seconds) {
    const bool isWanted = cvars_.Chosen<Setting::Camera>() != 0;
    const bool asksMod = isWanted && !server.hasRules && hooks_.is_third_person && engine_->getMaxClients() > 1;
    if (std::exchange(hasAskedMod_, asksMod) != asksMod)
        engine_->clientCommand(asksMod ? "thirdperson\n" : "firstperson\n");

    const bool isRefused =
        isWanted && (asksMod ? hooks_.is_third_person() == 0 : !server.rules.IsOn(Rule::AllowCameras));
    cvars_.Overrule<Setting::Camera>(isRefused ? std::optional(0) : std::nullopt);
    const float before =
        std::exchange(cameraRefusedFor_, isRefused ? cameraRefusedFor_ + (asksMod ? seconds : kPatience) : 0);
    if (before < kPatience && cameraRefusedFor_ >= kPatience)
        engine_.Tell(asksMod ? "this mod does not allow outside cameras in multiplayer"
                             : "this server does not allow outside cameras");
}

void RuleKeeper::WarnOfStockServer(const ServerFacts& server, Mode mode, float seconds) {
    const bool isUnfollowed =
        mode != Mode::Standard && !TakesIntent(server.hookedModes, mode) && (warnedModes_ & ModeBit(mode)) == 0;
    unfollowedFor_ = isUnfollowed ? unfollowedFor_ + seconds : 0;
    if (unfollowedFor_ < kPatience)
        return;
    unfollowedFor_ = 0;
    const char* level = engine_->getLevelName();
    if (!level || *level == '\0' || engine_->isNoClipping() != 0)
        return;
    warnedModes_ |= ModeBit(mode);
    engine_.Tell((ShortText() << "your body cannot follow " << NameOf(mode) << " mode on this server").CString());
    engine_.Print(mode == Mode::Flight ? "it flies once the server has had `hlinput install` or the movement hook, or "
                                         "else with sv_cheats 1 and noclip"
                                       : "it climbs once the server has had `hlinput install` or the movement hook");
}

}  // namespace hli
