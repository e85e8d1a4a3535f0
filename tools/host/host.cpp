#include "tools/host/host.h"

#include <utility>

#include "common/rules/near_zones.h"
#include "common/text/decoder.h"
#include "tools/bsp/map_limits.h"
#include "tools/files.h"
#include "tools/host/engine_calls.h"

namespace hli {

Host::Host(HostOptions options) : InputHost(std::move(options)) {
    StateTeleports();
    LoadClient();
    StartInput();
}

Host::~Host() { ShutDownClient(); }

void Host::LoadMap(std::string_view bytes, const std::string& name) { StartMap(ReadMapOrThrow(bytes, name), name, {}); }

void Host::LoadMapFile(const std::filesystem::path& file) {
    const std::filesystem::path patch = std::filesystem::path(file).replace_extension(".ent");
    std::error_code ignored;
    // As in Xash3D, a patch is out of date once the map has been compiled again.
    const bool isPatched =
        is_regular_file(patch, ignored) && last_write_time(patch, ignored) >= last_write_time(file, ignored);
    const std::string entities = isPatched ? DecodeText(ReadFile(patch, bsp::kMaxFileBytes)) : "";
    const std::string name = file.u8string() + (entities.empty() ? "" : " with " + patch.filename().u8string());
    StartMap(ReadMapOrThrow(ReadFile(file, bsp::kMaxFileBytes), name, entities), file.u8string(), file);
}

void Host::StartMap(bsp::Map map, const std::string& name, const std::filesystem::path& file) {
    if (!move_)
        client_.HUD_PlayerMoveInit(&*move_.emplace());
    server_ = std::make_unique<Server>(std::move(map), name, *move_);
    ++mapsLoaded_;
    ruleServer_.StartLevel(server_->World(), file);
    ruleServer_.Update();
    isHooked_ = ClientHasHook();
    server_->beforeCommand = [this](int milliseconds) { FollowZones(milliseconds); };
    PublishRules();
    Respawn();
}

// A mod's server moves as its client does, so it has the hook if a command reaches the client's.
bool Host::ClientHasHook() {
    PrepareMovement();
    for (int command = 0; command < 2; ++command)
        server_->Run(client_, {}, 0.001F);
    std::array<float, 3> normal{};
    return controls_ && controls_->get_surface(normal.data()) != 0;
}

void Host::PublishRules() {
    physInfo.Set(kZonesKey, "");
    for (const char* key : {kWireKey, kRulesKey, kZonesKey})
        physInfo.Set(key, isHooked_ ? InfoValue(ruleServer_.Told().Text(), key) : "");
    physInfo.hasScriptsRules = false;
}

// A recording states the rules that were in force, with its zones' among them.
void Host::FollowZones(int milliseconds) {
    if (!ruleServer_.Follow(**move_, milliseconds) || physInfo.hasScriptsRules)
        return;
    PublishRules();
    CopyPhysInfo();
}

void Host::CopyPhysInfo() {
    abi::playermove_t& move = **move_;
    move.physinfo[physInfo.Text().copy(move.physinfo, sizeof move.physinfo - 1)] = '\0';
}

void Host::StateTeleports() { physInfo.Set(kTeleportsKey, std::to_string(teleports_)); }

void Host::PlaceView(const FloatAngles& angles) {
    constexpr int kCounted = 1'000'000;
    game.viewAngles = angles;
    teleports_ = (teleports_ + 1) % kCounted;
    StateTeleports();
}

void Host::Respawn() {
    const Angles& start = server_->StartAngles();
    FloatAngles angles{};
    StoreAngles({WrapSigned(start.pitch), WrapSigned(start.yaw), WrapSigned(start.roll)}, angles.data());
    PlaceView(angles);
    server_->CloseDoors();
    Teleport(server_->StartOrigin());
}

void Host::Teleport(const Vec3& origin) {
    server_->Teleport(origin);
    FollowZones(0);
    CalculateView(0);
}

const abi::UserCmd& Host::Frame(float seconds) {
    GatherInput();
    if (server_ && ruleServer_.Update())
        PublishRules();
    CreateCommand(seconds);
    if (server_ && game.running) {
        MovePlayer(seconds);
        CalculateView(seconds);
    }
    console.EndFrame();
    return command_;
}

void Host::PrepareMovement() {
    constexpr int kDead = 2;
    abi::playermove_t& move = **move_;
    serverCvars_.Fill(*move.movevars);
    if (game.maxSpeed > 0)
        move.movevars->maxspeed = game.maxSpeed;
    move.dead = isAlive_ ? 0 : 1;
    move.deadflag = isAlive_ ? 0 : kDead;
    if (game.noclip != (move.movetype == abi::MOVETYPE_NOCLIP))
        move.movetype = game.noclip ? abi::MOVETYPE_NOCLIP : abi::MOVETYPE_WALK;
    CopyPhysInfo();
    move_->isFlooded = game.inWater;
}

void Host::MovePlayer(float seconds) {
    PrepareMovement();
    server_->Run(client_, command_, seconds);

    std::array<float, 3> normal{0, 0, 1};
    if (controls_)
        controls_->get_surface(normal.data());
    server_->SetSurface(LoadVector(normal.data()));
}

void Host::CalculateView(float seconds) {
    const PlayerState& player = server_->Player();
    view_ = {};
    view_.frameTime = seconds;
    view_.time = static_cast<float>(game.time);
    view_.onGround = player.body.onGround;
    view_.aimAngles = game.viewAngles;
    view_.health = isAlive_ ? health_ : 0;
    view_.maxClients = view_.viewEntity = 1;
    view_.command = &command_;
    view_.moveVars = (*move_)->movevars;
    view_.waterLevel = player.waterLevel;
    StoreVector(player.punch, view_.punchAngle.data());
    StoreVector(player.body.origin, view_.playerOrigin.data());
    StoreVector(player.body.velocity, view_.playerVelocity.data());
    StoreVector(player.uprightEye, view_.viewHeight.data());

    StoreVector(player.body.origin, EngineCalls::Player().origin.data());
    client_.CAM_Think();
    client_.V_CalcRefdef(&view_);
    game.viewAngles = view_.aimAngles;
}

}  // namespace hli
