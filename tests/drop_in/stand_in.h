// The stand-in mod under the host, with hlinput by either route.
#pragma once

#include "tests/support/background_process.h"
#include "tests/support/played.h"
#include "tests/support/scratch_folder.h"
#include "tools/files.h"

namespace hli::test {

inline constexpr double kNear = 0.001;

inline std::string Bytes(const std::filesystem::path& path) { return ReadFile(path, std::size_t{1} << 28); }

// The source drop-in with REPLACE_INPUT, the binary one, and the source one as it is by default.
enum class Route { Source, Binary, Kept };

inline void PrintTo(Route route, std::ostream* out) {
    *out << ChoiceName("Source|Binary|Kept", static_cast<int>(route));
}

// A mod's folder with a copy of one of the stand-in's builds, so that each test has its own static data.
class ModFolder {
public:
    explicit ModFolder(const std::string& build) {
        create_directories(Client().parent_path());
        copy_file(BuildPath(build), Client());
    }

    static std::filesystem::path BuildPath(const std::string& build) {
        return HLINPUT_STAND_INS "/libstand_in_" + build + ".so";
    }
    std::filesystem::path Client() const { return scratch_ / "mod/cl_dlls/client.so"; }
    std::filesystem::path Original() const { return scratch_ / "mod/cl_dlls/client.original.so"; }

    void Run(const std::string& subcommand) const {
        BackgroundProcess({HLINPUT_PROGRAM, subcommand, scratch_ / "mod"}, scratch_ / "messages").WaitForSuccess();
    }

    HostOptions Options(EngineKind engine = EngineKind::GoldSrc) const {
        HostOptions options = Under(engine);
        options.client = Client();
        return options;
    }

private:
    ScratchFolder scratch_;
};

inline float CvarOf(Played& played, const char* name) { return played.TheHost().console.cvars.Find(name)->value; }

inline void Spectate(Host& host) {
    abi::ClientData from{};
    abi::ClientData to{};
    from.health = 1;
    from.observerMode = 3;
    host.Client().HUD_TxferPredictionData(nullptr, nullptr, &to, &from, nullptr, nullptr);
}

// A player who stands at the origin.
struct Standing {
    static constexpr float kEyeHeight = 28;

    // Runs V_CalcRefdef, and takes the angles back as an engine does.
    abi::RefParams View(Host& host) const {
        abi::UserCmd command = host.LastCommand();
        abi::RefParams params{};
        params.frameTime = 0.01F;
        params.onGround = params.maxClients = params.viewEntity = 1;
        params.health = health;
        params.viewHeight = {0, 0, kEyeHeight};
        params.playerVelocity = {speed, 0, 0};
        params.punchAngle = recoil;
        params.aimAngles = host.game.viewAngles;
        params.command = &command;
        host.Client().V_CalcRefdef(&params);
        host.game.viewAngles = params.aimAngles;
        params.command = nullptr;
        return params;
    }

    abi::Float3 recoil{};
    float speed = 0;
    int health = 100;
};

class EitherDropIn : public testing::TestWithParam<Route> {
protected:
    EitherDropIn() : folder_(std::string(ChoiceName("source|stock|kept", static_cast<int>(GetParam())))) {
        if (GetParam() == Route::Binary)
            folder_.Run("install");
    }

    Played& Start(const std::string& script, EngineKind engine = EngineKind::GoldSrc) {
        return played_.emplace(script, folder_.Options(engine));
    }
    void Stop() { played_.reset(); }
    const ModFolder& Folder() const { return folder_; }

private:
    ModFolder folder_;
    std::optional<Played> played_;
};

}  // namespace hli::test
