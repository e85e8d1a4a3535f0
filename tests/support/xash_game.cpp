#include "tests/support/xash_game.h"

#include <cstdlib>
#include <sstream>

#include "tools/files.h"
#include "tools/gamedata/game_data.h"

namespace hli::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* kCommandFile = "test_command.cfg";
constexpr const char* kInGame = "client connected at";
constexpr const char* kServerReady = "level loaded at";

// One frame for input to reach the command, and more for the result to come back and be drawn.
constexpr int kFramesToShowInput = 3;
constexpr int kFramesOfRest = 5;

constexpr const char* kClientConfig = R"(
fps_max 60
gl_vsync 0
con_notifytime 0
scr_drawversion 0
bind INS "exec test_command.cfg"
bind w +forward
bind s +back
bind a +moveleft
bind d +moveright
+mlook
)";

template <typename Thing>
Thing& Running(const std::unique_ptr<Thing>& thing) {
    if (!thing)
        throw std::logic_error("that part of the game has not been started");
    return *thing;
}

std::string Waits(int frames) {
    std::string text;
    for (int frame = 0; frame < frames; ++frame)
        text += "wait\n";
    return text;
}

std::string WithoutColours(std::string line) {
    for (std::size_t escape = line.find('\x1b'); escape != std::string::npos; escape = line.find('\x1b', escape))
        line.erase(escape, std::min(line.find('m', escape), line.size()) - escape + 1);
    return line;
}

// Only whole lines, so that a position in the text stays valid as the log grows.
std::string ConsoleText(const BackgroundProcess& engine) {
    constexpr std::string_view kTime = "[00:00:00] ";
    std::istringstream output(engine.Output());
    std::string text;
    for (std::string line; std::getline(output, line) && !output.eof();) {
        line = WithoutColours(line);
        if (line.size() >= kTime.size() && line[0] == '[' && line[3] == ':')
            line.erase(0, kTime.size());
        if (!line.empty())
            text += line + '\n';
    }
    return text;
}

// Returns what came between the position and the text.
std::string WaitForText(BackgroundProcess& engine, const std::string& text, std::size_t from) {
    std::string log;
    engine.WaitUntil(
        [&] {
            log = ConsoleText(engine);
            return log.find(text, from) != std::string::npos;
        },
        '"' + text + "\" in the log");
    return log.substr(from, log.find(text, from) - from);
}

Vec3 ReadTriple(const std::string& printed, const std::string& label) {
    const std::size_t at = printed.rfind(label);
    std::istringstream numbers(at == std::string::npos ? "" : printed.substr(at + label.size()));
    Vec3 triple{0};
    if (!(numbers >> triple.x >> triple.y >> triple.z))
        throw std::runtime_error("viewpos printed no three numbers after \"" + label + "\":\n" + printed);
    return triple;
}

void CopyWritable(const fs::path& from, const fs::path& to) {
    fs::create_directory(to);
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
        const fs::path copy = to / entry.path().filename();
        if (entry.is_directory()) {
            CopyWritable(entry, copy);
        } else {
            fs::copy_file(entry, copy);
            fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
        }
    }
}

}  // namespace

XashGame::XashGame(const fs::path& engineFolder) {
    for (const char* file : {"xash3d", "valve/cl_dlls/client_amd64.so", "valve/dlls/hl_amd64.so", "valve/delta.lst"}) {
        if (!fs::exists(engineFolder / file))
            throw std::runtime_error("the engine's folder " + engineFolder.string() + " lacks " + file);
    }
    CopyWritable(engineFolder, EngineFolder());
    std::ostringstream report;
    gamedata::WriteGameData(ModFolder(), gamedata::Existing::Replace, report);
    WriteFile(ModFolder() / kCommandFile, "");
}

void XashGame::ReplaceClient(const fs::path& library) const {
    fs::copy_file(library, ModFolder() / "cl_dlls/client_amd64.so", fs::copy_options::overwrite_existing);
}

void XashGame::ReplaceServer(const fs::path& library) const {
    fs::copy_file(library, ModFolder() / "dlls/hl_amd64.so", fs::copy_options::overwrite_existing);
}

void XashGame::Start(const XashLaunch& launch) {
    client_.reset();
    server_.reset();
    display_.reset();
    display_ = std::make_unique<PrivateDisplay>(scratch_.Path(), launch.width, launch.height, Network::LoopbackOnly);
    if (launch.dedicatedServer)
        StartServer(launch);
    StartClient(launch);
    WaitUntilStill();
}

std::unique_ptr<BackgroundProcess> XashGame::StartEngine(const XashLaunch& launch, const Words& arguments,
                                                         const char* log) {
    // The engine looks for its game in these variables' folders first, and keeps an identity in the home folder.
    const Words environment{"env",
                            "--chdir=" + EngineFolder().string(),
                            "--unset=XASH3D_BASEDIR",
                            "--unset=XASH3D_RODIR",
                            "HOME=" + scratch_.Path().string(),
                            "LP_NUM_THREADS=0"};
    const Words command = environment + launch.environment + Words{"./xash3d", "-dev", "1"} + arguments;
    return std::make_unique<BackgroundProcess>(display_->Inside(command), scratch_ / log);
}

void XashGame::StartServer(const XashLaunch& launch) {
    WriteFile(ModFolder() / "test_server.cfg", "sv_lan 1\nsv_cheats 1\ndeathmatch 1\n" + launch.serverConfig + "\n");
    server_ = StartEngine(launch, {"-dedicated", "+maxplayers", "4", "+exec", "test_server.cfg", "+map", launch.map},
                          "server.log");
    WaitForText(*server_, kServerReady, 0);
}

void XashGame::StartClient(const XashLaunch& launch) {
    WriteFile(ModFolder() / "test_client.cfg", kClientConfig + launch.config + "\n");
    const Words window{"-windowed", "-width", std::to_string(launch.width), "-height", std::to_string(launch.height)};
    // A client opens a server's port too, and on the usual one it would answer itself.
    const Words join =
        launch.dedicatedServer ? Words{"-port", "27016", "+connect", "127.0.0.1"} : Words{"+map", launch.map};
    client_ = StartEngine(launch, window + Words{"-nosound", "+exec", "test_client.cfg"} + launch.arguments + join,
                          "client.log");
    WaitForLog(kInGame);
}

void XashGame::Quit() {
    Send("quit");
    client_->WaitForSuccess();
    if (server_) {
        server_->Type("quit\n");
        server_->WaitForSuccess();
    }
}

void XashGame::KeyDown(const std::string& key) const { Running(display_).Xdotool({"keydown", key}); }

void XashGame::KeyUp(const std::string& key) const { Running(display_).Xdotool({"keyup", key}); }

void XashGame::MoveMouse(int right, int down) const {
    Running(display_).Xdotool({"mousemove_relative", "--", std::to_string(right), std::to_string(down)});
}

void XashGame::Send(const std::string& text) {
    WriteFile(ModFolder() / kCommandFile, Waits(kFramesToShowInput) + text + "\n");
    Running(display_).Xdotool({"key", "Insert"});
}

std::string XashGame::NextMarker() { return "test_marker_" + std::to_string(++markers_) + "_"; }

std::string XashGame::Command(const std::string& text) {
    const std::size_t from = Log().size();
    const std::string begin = NextMarker();
    const std::string end = NextMarker();
    Send("echo " + begin + "\n" + text + "\necho " + end);
    const std::string printed = WaitForText(*client_, end, from);
    return printed.substr(printed.find('\n', printed.find(begin)) + 1);
}

std::string XashGame::ServerCommand(const std::string& text) {
    const std::size_t from = ServerLog().size();
    const std::string end = NextMarker();
    server_->Type(text + "\necho " + end + "\n");
    return WaitForText(*server_, end, from);
}

void XashGame::WaitFrames(int frames) { Command(Waits(frames)); }

void XashGame::LoadLevel(const std::string& command) {
    const std::size_t from = Log().size();
    if (server_)
        server_->Type(command + "\n");
    else
        Send(command);
    WaitForLog(kInGame, from);
    WaitFrames(kFramesOfRest);
}

ViewPos XashGame::View() {
    const std::string printed = Command("viewpos");
    const Vec3 angles = ReadTriple(printed, "ang (");
    return {ReadTriple(printed, "org ("), {angles.x, angles.y, angles.z}};
}

ViewPos XashGame::WaitForView(const std::function<bool(const ViewPos&)>& wanted) {
    ViewPos view;
    Running(client_).WaitUntil([&] { return wanted(view = View()); }, "the wanted view");
    return view;
}

ViewPos XashGame::WaitUntilStill() {
    return WaitForView([&](const ViewPos& before) {
        WaitFrames(kFramesOfRest);
        const ViewPos after = View();
        return after.origin == before.origin && FromAngles(after.angles) == FromAngles(before.angles);
    });
}

void XashGame::Screenshot(const fs::path& png) {
    const std::string name = NextMarker() + "shot.png";
    Command("screenshot " + name + "\n" + Waits(kFramesToShowInput));
    fs::copy_file(ModFolder() / name, png, fs::copy_options::overwrite_existing);
}

std::string XashGame::Log() const { return ConsoleText(Running(client_)); }

std::string XashGame::ServerLog() const { return ConsoleText(Running(server_)); }

void XashGame::WaitForLog(const std::string& text, std::size_t from) { WaitForText(Running(client_), text, from); }

void XashTest::SetUp() {
    const char* folder = std::getenv("HLINPUT_XASH_DIR");
    if (folder == nullptr || *folder == '\0')
        GTEST_SKIP() << "HLINPUT_XASH_DIR does not name a folder with a built Xash3D";
    game_ = std::make_unique<XashGame>(folder);
}

}  // namespace hli::test
