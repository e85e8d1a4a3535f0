// An engine with no window. It loads a client library and drives it through the engines' ABI, as they do.
// The replay and the sandbox both run on it. This last part adds the map and its server.
#pragma once

#include <optional>

#include "tools/host/input_host.h"
#include "tools/host/rule_server.h"
#include "tools/host/server.h"
#include "tools/host/server_cvars.h"

namespace hli {

// The ABI has no context, so there is one Host at a time. Anything wrong throws a Failure.
class Host final : public InputHost {
public:
    explicit Host(HostOptions options);
    ~Host() override;

    // Sets the view, as a server does when it teleports the player.
    void PlaceView(const FloatAngles& angles);
    void LoadMap(std::string_view bytes, const std::string& name);
    // With its NAME.ent and NAME_rules.cfg, if they are beside it.
    void LoadMapFile(const std::filesystem::path& file);
    void Teleport(const Vec3& origin);
    void Launch(const Vec3& velocity) { server_->Launch(velocity); }
    // Back to the map's start, and its angles.
    void Respawn();

    const abi::UserCmd& Frame(float seconds);

    const Server* Map() const override { return server_.get(); }
    PlayerMove& Movement() override { return *move_; }
    // The client works out a view only on a map.
    const abi::RefParams& View() const { return view_; }
    // Whether the map is played with the movement hook.
    bool IsHooked() const { return isHooked_; }
    int MapsLoaded() const { return mapsLoaded_; }
    const Rules& RulesInForce() const { return ruleServer_.PlayersRules(); }

private:
    void StateTeleports();
    void MovePlayer(float seconds);
    void PrepareMovement();
    bool ClientHasHook();
    void StartMap(bsp::Map map, const std::string& name, const std::filesystem::path& file);
    void PublishRules();
    void FollowZones(int milliseconds);
    void CopyPhysInfo();
    void CalculateView(float seconds);

    int teleports_ = 0;
    ServerCvars serverCvars_{console.cvars};
    RuleServer ruleServer_{console};
    bool isHooked_ = false;
    std::optional<PlayerMove> move_;
    std::unique_ptr<Server> server_;
    int mapsLoaded_ = 0;
};

}  // namespace hli
