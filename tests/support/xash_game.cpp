#include "tests/support/xash_game.h"

#include <cstdlib>
#include <sstream>

#include "tools/files.h"
#include "tools/gamedata/game_data.h"

namespace hli::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* kCommandFile = "test_command.cfg";
constexpr const char* kStickFile = "virtual_stick.txt";
constexpr const char* kInGame = "client connected at";
constexpr const char* kServerReady = "level loaded at";
constexpr int kServerPort = 27015;
constexpr const char* kLinuxEnding = sizeof(void*) == 4 ? ".so" : "_amd64.so";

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
rcon_password test
)";

template <typename Thing>
Thing& Running(const std::unique_ptr<Thing>& thing) {
    if (!thing)
        throw std::logic_error("that part of the game has not been started");
    return *thing;
}

std::string Variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

std::string Waits(int frames) {
    std::string text;
    for (int frame = 0; frame < frames; ++frame)
        text += "wait\n";
    return text;
}

std::string Drawing(bool draws) { return draws ? "r_norefresh 0\n" : "r_norefresh 1\n"; }

// A client opens a server's port too, and on the usual one it would answer itself.
Words Connecting(int ownPort) {
    return {"-port", std::to_string(ownPort), "-clientport", std::to_string(ownPort + 100), "+connect", "127.0.0.1"};
}

std::vector<ViewPos> ReadViews(const std::string& printed) {
    std::istringstream words(printed);
    std::vector<ViewPos> views;
    ViewPos view;
    std::string bracket;
    for (std::string word; words >> word;) {
        if (word == "org")
            words >> bracket >> view.origin.x >> view.origin.y >> view.origin.z;
        else if (word == "ang" && words >> bracket >> view.angles.pitch >> view.angles.yaw >> view.angles.roll)
            views.push_back(view);
    }
    if (views.empty())
        throw std::runtime_error("viewpos printed no view:\n" + printed);
    return views;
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

void SkipTest(const std::string& reason) {
    [&] { GTEST_SKIP() << reason; }();
    // GoogleTest takes this one for a result that it has been told of.
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, reason.c_str()});
}

XashClient::XashClient(const fs::path& engineFolder) : isWindows_(fs::exists(engineFolder / "xash3d.exe")) {
    CopyWritable(engineFolder, EngineFolder());
    for (const fs::path& file : {ClientLibrary(), ServerLibrary(), ModFolder() / "delta.lst"}) {
        if (!fs::exists(file))
            throw std::runtime_error(engineFolder.string() + " lacks " +
                                     file.lexically_relative(EngineFolder()).string());
    }
    WriteFile(ModFolder() / kCommandFile, "");
    // Wine takes a long time to make its folder. Only the registry changes, so the rest can be shared.
    if (const std::string prefix = Variable("WINEPREFIX"); isWindows_ && !prefix.empty()) {
        constexpr const char* kCopy = R"(cp -a --link "$0" "$1" && cp --remove-destination "$0"/*.reg "$1")";
        BackgroundProcess({"sh", "-c", kCopy, prefix, scratch_ / "wine"}, scratch_ / "cp.log").WaitForSuccess();
    }
}

XashClient::~XashClient() {
    client_.reset();
    try {
        EndWine();
    } catch (const std::exception& failure) {
        ADD_FAILURE() << failure.what();
    }
}

// Without .NET and the browser, Wine has nothing to ask or to download.
Words XashClient::InWine() const {
    return {"env",
            "--unset=SDL_VIDEODRIVER",
            "WINEPREFIX=" + (scratch_ / "wine").string(),
            "WINEARCH=win32",
            "WINEDEBUG=-all",
            "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=",
            "wine"};
}

// Its helpers outlive a game, and would hold on to that game's display and network.
void XashClient::EndWine() const {
    if (!isWindows_ || !display_)
        return;
    const Words end{"env", "WINEPREFIX=" + (scratch_ / "wine").string(), "sh", "-c", "wineserver -k; wineserver -w"};
    BackgroundProcess(display_->Inside(end), scratch_ / "wineserver.log").WaitForStatus();
}

fs::path XashClient::ClientLibrary() const {
    return ModFolder() / (isWindows_ ? "cl_dlls/client.dll" : std::string("cl_dlls/client") + kLinuxEnding);
}

fs::path XashClient::ServerLibrary() const {
    return ModFolder() / (isWindows_ ? "dlls/hl.dll" : std::string("dlls/hl") + kLinuxEnding);
}

void XashClient::Replace(const fs::path& file, const fs::path& library) const {
    if (isWindows_ && library.extension() == ".so")
        SkipTest(library.filename().string() + " is for Linux");
    fs::copy_file(library, file, fs::copy_options::overwrite_existing);
}

void XashClient::ReplaceClient(const fs::path& library) const { Replace(ClientLibrary(), library); }

void XashClient::ReplaceServer(const fs::path& library) const { Replace(ServerLibrary(), library); }

void XashClient::Install(const Words& options) const {
    Words command = Words{HLINPUT_PROGRAM, "install", ModFolder()} + options;
    if (isWindows_) {
        const fs::path folder = Variable("HLINPUT_WINDOWS_DROP_INS");
        if (folder.empty())
            SkipTest("HLINPUT_WINDOWS_DROP_INS is not set");
        for (const char* library : {"hlinput_drop_in.dll", "hlinput_server_drop_in.dll"})
            command = command + Words{"--library", folder / library};
    }
    BackgroundProcess(command, scratch_ / "install.log").WaitForSuccess();
}

void XashClient::Uninstall() const {
    BackgroundProcess({HLINPUT_PROGRAM, "uninstall", ModFolder()}, scratch_ / "uninstall.log").WaitForSuccess();
}

std::unique_ptr<XashProcess> XashClient::StartEngine(const XashLaunch& launch, const Words& arguments,
                                                     const char* log) {
    // The engine looks for its game in these variables' folders first, and keeps an identity in the home folder.
    Words command{"env",
                  "--chdir=" + EngineFolder().string(),
                  "--unset=XASH3D_BASEDIR",
                  "--unset=XASH3D_RODIR",
                  "HOME=" + scratch_.Path().string(),
                  "LP_NUM_THREADS=0"};
    if (launch.hasVirtualStick && !isWindows_) {
        command = command + Words{"LD_PRELOAD=" HLINPUT_VIRTUAL_STICK,
                                  "HLINPUT_VIRTUAL_STICK=" + (ModFolder() / kStickFile).string()};
    }
    const Words program = isWindows_ ? InWine() + Words{"xash3d.exe", "-log", log} : Words{"./xash3d"};
    const fs::path console = isWindows_ ? EngineFolder() / log : scratch_ / log;
    fs::remove(console);
    command = command + launch.environment + program + Words{"-dev", "1", "-game", mod_} + arguments;
    return std::make_unique<XashProcess>(display_->Inside(command), scratch_ / log, console);
}

void XashClient::StartClient(const XashLaunch& launch, const Words& joining) {
    drawsWorld_ = launch.drawsWorld;
    WriteFile(ModFolder() / "test_client.cfg", kClientConfig + Drawing(drawsWorld_) + launch.config + "\n");
    const Words window{"-windowed", "-width", std::to_string(launch.width), "-height", std::to_string(launch.height)};
    client_ = StartEngine(launch, window + Words{"-nosound", "+exec", "test_client.cfg"} + launch.arguments + joining,
                          "client.log");
    WaitForLog(kInGame);
    if (launch.startsAtRest)
        WaitUntilStill();
}

void XashClient::KeyDown(const std::string& key) const { Running(display_).Xdotool({"keydown", key}); }

void XashClient::KeyUp(const std::string& key) const { Running(display_).Xdotool({"keyup", key}); }

void XashClient::Tap(const std::string& key) {
    Running(display_).Xdotool({"key", key});
    WaitFrames(1);
}

void XashClient::MoveMouse(int right, int down) const {
    Running(display_).Xdotool({"mousemove_relative", "--", std::to_string(right), std::to_string(down)});
}

// A menu takes the mouse only while it is drawn.
void XashClient::Click(int x, int y) {
    Command(Drawing(true) + Waits(kFramesToShowInput));
    for (const Words& event :
         {Words{"mousemove", std::to_string(x), std::to_string(y)}, Words{"mousedown", "1"}, Words{"mouseup", "1"}}) {
        Running(display_).Xdotool(event);
        WaitFrames(kFramesOfRest);
    }
    Command(Drawing(drawsWorld_));
}

void XashClient::SetStick(const std::string& state) {
    if (isWindows_)
        SkipTest("the virtual stick is for Linux");
    WriteFile(scratch_ / kStickFile, state + '\n');
    fs::rename(scratch_ / kStickFile, ModFolder() / kStickFile);
    if (client_)
        WaitFrames(kFramesOfRest);
}

void XashClient::Send(const std::string& text) {
    WriteFile(ModFolder() / kCommandFile, Waits(kFramesToShowInput) + text + "\n");
    Running(display_).Xdotool({"key", "--delay", "0", "Insert"});
}

std::string XashClient::NextMarker() { return "test_marker_" + std::to_string(++markers_) + "_"; }

std::string XashClient::Command(const std::string& text) {
    const std::size_t from = Running(client_).Console().size();
    const std::string begin = NextMarker();
    const std::string end = NextMarker();
    Send("echo " + begin + "\n" + text + "\necho " + end);
    const std::string printed = client_->WaitForText(end, from);
    return printed.substr(printed.find('\n', printed.find(begin)) + 1);
}

void XashClient::WaitFrames(int frames) { Command(Waits(frames)); }

ViewPos XashClient::View() { return ReadViews(Command("viewpos")).back(); }

ViewPos XashClient::WaitForView(const std::function<bool(const ViewPos&)>& wanted) {
    ViewPos view;
    Running(client_).WaitUntil([&] { return wanted(view = View()); }, "the wanted view");
    return view;
}

ViewPos XashClient::WaitUntilStill() {
    std::vector<ViewPos> views;
    const auto isStill = [&] {
        views = ReadViews(Command("viewpos\n" + Waits(2 * kFramesOfRest) + "viewpos"));
        return views.front().origin == views.back().origin &&
               FromAngles(views.front().angles) == FromAngles(views.back().angles);
    };
    Running(client_).WaitUntil(isStill, "a view at rest");
    return views.back();
}

std::vector<ViewPos> XashClient::ViewsWhile(const std::string& held, int count) {
    std::string script = held + '\n';
    for (int view = 0; view < count; ++view)
        script += "wait;wait;wait;viewpos\n";
    return ReadViews(Command(script + '-' + held.substr(1)));
}

void XashClient::Screenshot(const fs::path& png) {
    const std::string name = NextMarker() + "shot.png";
    const std::string pause = Waits(kFramesToShowInput);
    Command(Drawing(true) + pause + "screenshot " + name + "\n" + pause + Drawing(drawsWorld_));
    fs::copy_file(ModFolder() / name, png, fs::copy_options::overwrite_existing);
}

std::string XashClient::Log() const { return Running(client_).Console(); }

void XashClient::WaitForLog(const std::string& text, std::size_t from) { Running(client_).WaitForText(text, from); }

XashGame::XashGame(const fs::path& engineFolder) : XashClient(engineFolder) {
    std::ostringstream report;
    gamedata::WriteGameData(ModFolder(), gamedata::Existing::Replace, report);
}

void XashGame::UseMod(const fs::path& folder) {
    mod_ = "mod";
    CopyWritable(folder, ModFolder());
    WriteFile(ModFolder() / kCommandFile, "");
}

void XashGame::OpenDisplay(int width, int height) {
    for (const auto& other : others_) {
        other->client_.reset();
        other->EndWine();
        other->display_.reset();
    }
    client_.reset();
    server_.reset();
    EndWine();
    display_.reset();
    display_ = std::make_unique<PrivateDisplay>(scratch_.Path(), width, height, Network::LoopbackOnly);
}

std::unique_ptr<BackgroundProcess> XashGame::DoubleClick(const fs::path& program) {
    OpenDisplay(1024, 768);
    return std::make_unique<BackgroundProcess>(display_->Inside(InWine() + Words{program}), scratch_ / "program.log");
}

void XashGame::Xdotool(const Words& arguments) const { Running(display_).Xdotool(arguments); }

void XashGame::Start(const XashLaunch& launch) {
    OpenDisplay(launch.width, launch.height);
    nextPort_ = kServerPort + 1;
    if (!launch.dedicatedServer)
        return StartClient(launch, {"+map", launch.map});

    // The usual thousand frames a second would take a core from the clients.
    WriteFile(
        ModFolder() / "test_server.cfg",
        "sv_lan 1\nsv_cheats 1\ndeathmatch 1\nsys_ticrate 100\nrcon_password test\n" + launch.serverConfig + "\n");
    server_ = StartEngine(launch, {"-dedicated", "+maxplayers", "4", "+exec", "test_server.cfg", "+map", launch.map},
                          "server.log");
    server_->WaitForText(kServerReady, 0);
    StartClient(launch, Connecting(nextPort_++));
}

XashClient& XashGame::AddPlayer() { return *others_.emplace_back(std::make_unique<XashClient>(EngineFolder())); }

void XashGame::Join(XashClient& player, const XashLaunch& launch) {
    Running(server_);
    player.display_ = std::make_unique<PrivateDisplay>(player.scratch_.Path(), launch.width, launch.height, *display_);
    player.StartClient(launch, Connecting(nextPort_++));
}

// The server for Windows reads no commands from a pipe.
void XashGame::TellServer(const std::string& text) {
    if (!isWindows_)
        return Running(server_).Type(text + "\n");
    WriteFile(ModFolder() / "test_server_command.cfg", text + "\n");
    Send("rcon exec test_server_command.cfg");
}

void XashGame::Quit() {
    Send(server_ && isWindows_ ? "rcon quit\nquit" : "quit");
    client_->WaitForSuccess();
    client_.reset();
    if (server_ && !isWindows_)
        TellServer("quit");
    if (server_)
        server_->WaitForSuccess();
}

void XashGame::LoadLevel(const std::string& command) {
    const std::size_t from = Log().size();
    if (server_)
        TellServer(command);
    else
        Send(command);
    WaitForLog(kInGame, from);
    WaitFrames(kFramesOfRest);
}

std::string XashGame::ServerCommand(const std::string& text) {
    const std::size_t from = ServerLog().size();
    const std::string end = NextMarker();
    TellServer(text + "\necho " + end);
    return server_->WaitForText(end, from);
}

std::string XashGame::ServerLog() const { return Running(server_).Console(); }

void XashTest::SetUp() {
    const std::string folder = Variable("HLINPUT_XASH_DIR");
    if (folder.empty())
        GTEST_SKIP() << "HLINPUT_XASH_DIR does not name a folder with a built Xash3D";
    game_ = std::make_unique<XashGame>(folder);
}

void RoutedTest::SetUp() {
    for (const char* variable : {"HLINPUT_XASH_HOOKED_CLIENT", "HLINPUT_XASH_HOOKED_SERVER"}) {
        if (GetParam() == "source" && Variable(variable).empty())
            GTEST_SKIP() << variable << " is not set";
    }
    XashTest::SetUp();
}

void RoutedTest::AddHlinput(Sides sides) {
    if (GetParam() != "source") {
        Game().Install(sides == Sides::Both ? Words{}
                                            : Words{sides == Sides::Client ? "--client-only" : "--server-only"});
        return;
    }
    if (sides != Sides::Server)
        Game().ReplaceClient(Variable("HLINPUT_XASH_HOOKED_CLIENT"));
    if (sides != Sides::Client)
        Game().ReplaceServer(Variable("HLINPUT_XASH_HOOKED_SERVER"));
}

}  // namespace hli::test
