#include "tools/host/client_host.h"

#include <utility>

#include "client/abi/load_client.h"
#include "client/core/launch.h"
#include "common/binary/drop_in.h"
#include "tools/errors.h"
#include "tools/files.h"
#include "tools/host/client_crash.h"
#include "tools/host/engine_calls.h"
#include "tools/host/engine_libraries.h"
#include "tools/host/sdl_mouse.h"
#include "tools/program_folders.h"

namespace hli {
namespace {

constexpr int kStudioVersion = 1;

SharedLibrary OpenOrThrow(const std::string& path) {
    SharedLibrary library(path);
    if (library.IsOpen())
        return library;
    std::string message = "the client library cannot be loaded: " + library.Error();
    if (message.find("vgui.so") != std::string::npos)
        message +=
            "\nvgui.so is the game's. Use the client where it is installed, or name the game's folder in "
            "LD_LIBRARY_PATH.";
    throw Failure(message);
}

bool IsBinaryDropIn(const std::string& path) {
    constexpr std::size_t kLargestLibrary = std::size_t{1} << 30;
    return ReadFile(std::filesystem::u8path(path), kLargestLibrary).find(kDropInMarker) != std::string::npos;
}

}  // namespace

ClientHost::ClientHost(HostOptions options) : console(options.print), options_(std::move(options)) {
    options_.commandLine.emplace_back(kHostParm);
}

ClientHost::~ClientHost() {
    const InClient unloading("the code that runs as it is unloaded");
    library_ = {};
}

void ClientHost::Finish() {
    const bool hasMoved = hostMouse.x != 0 || hostMouse.y != 0;
    const bool ignoresMouse = hasMoved && !hostMouse.wasRead && game.hasFocus && game.running;
    ShutDownClient();
    CheckClient();
    if (ignoresMouse && !options_.client.empty())
        throw Failure(
            options_.client.u8string() + ": the client never read the mouse, so its moves were not played." +
            (client_.IN_ClientLookEvent && !IsXash() ? " It may be for Xash3D alone: try --engine xash." : ""));
}

bool ClientHost::ReplacesInput() const { return library_.Address(kReplacesInputExport) != nullptr; }

void ClientHost::ShutDownClient() {
    if (std::exchange(isClientRunning_, false))
        client_.HUD_Shutdown();
    if (controls_)
        controls_->remove_listener(Hear, this);
}

void ClientHost::OpenLibrary(const std::string& path) {
    WatchClient(path);
    const InClient loading("the code that runs as it is loaded");
    library_ = OpenOrThrow(path);
    client_ = abi::LoadClientFunctions(library_);
    if (const std::string missing = abi::FillMissingFunctions(client_); !missing.empty())
        throw Failure(path + ": is not a client library; it lacks " + missing);
    client_ = Watched(client_);
    if (options_.needsOriginal && IsBinaryDropIn(path))
        OpenOrThrow(OriginalPath(path));
    rootPanel_ = StartVgui(library_);
}

// In the engines' order.
void ClientHost::LoadClient() {
    const std::string path = (options_.client.empty() ? ShippedClientPath() : absolute(options_.client)).u8string();
    const std::filesystem::path gameFolder = GameFolderOf(std::filesystem::u8path(path));
    if (!options_.client.empty())
        OfferEngineLibraries(gameFolder);
    OpenLibrary(path);
    if (const InGameFolder there(gameFolder);
        client_.Initialize(EngineCalls::Connect(*this), abi::kInterfaceVersion) == 0)
        throw Failure(path + ": refuses to start");
    if (decltype(&hli_get_controls) get = nullptr; library_.Find(kControlsExport, get))
        controls_ = get(HLI_CONTROLS_VERSION);
    if (controls_)
        controls_->add_listener(Hear, this);
    // A client that is built for both engines tells them apart by this call.
    if (int (*tell)(void*) = nullptr; IsXash() && library_.Find("HUD_MobilityInterface", tell)) {
        const InClient call("HUD_MobilityInterface");
        tell(EngineCalls::Mobility());
    }
    client_.HUD_Init();
    isClientRunning_ = true;
    if (void* renderer = nullptr; client_.HUD_GetStudioModelInterface)
        client_.HUD_GetStudioModelInterface(kStudioVersion, static_cast<void*>(&renderer), EngineCalls::Studio());
    if (!options_.client.empty())
        client_.HUD_VidInit();
    // The destructor will not run if the constructor throws.
    if (!clientFailure_.empty())
        Finish();
}

int ClientHost::Hear(void* self, const hli_event* event) noexcept {
    return static_cast<ClientHost*>(self)->OnClientEvent(*event) ? 1 : 0;
}

bool ClientHost::OnClientEvent(const hli_event& event) {
    if (event.type == HLI_EVENT_DEVICE_FOUND || event.type == HLI_EVENT_DEVICE_LOST)
        return !options_.announcesDevices;
    if (event.type != HLI_EVENT_ERROR && event.type != HLI_EVENT_RECORDING_FAILED)
        return false;
    if (!clientFailure_.empty())
        clientFailure_ += '\n';
    clientFailure_ += event.type == HLI_EVENT_ERROR ? console.CurrentPlace().Prefix() : "hlinput: recording stopped: ";
    for (const char letter : std::string_view(event.text))
        clientFailure_ += letter == '\n' ? "\n  " : std::string(1, letter);
    return true;
}

void ClientHost::OnClientText(std::string_view text) {
    unfinishedLine_ += text;
    for (std::size_t end = 0; (end = unfinishedLine_.find('\n')) != std::string::npos;
         unfinishedLine_.erase(0, end + 1)) {
        if (end > 0)
            console.Print(unfinishedLine_.substr(0, end));
    }
}

void ClientHost::CheckClient() {
    if (!clientFailure_.empty())
        throw Failure(std::exchange(clientFailure_, {}));
}

const Screen& ClientHost::DrawHud(int width, int height) {
    screen_.width = width;
    screen_.height = height;
    screen_.drawn.clear();
    client_.HUD_Redraw(static_cast<float>(game.time), 0);
    return screen_;
}

}  // namespace hli
