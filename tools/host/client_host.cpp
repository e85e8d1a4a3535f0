#include "tools/host/client_host.h"

#include <utility>

#include "client/abi/load_client.h"
#include "client/core/launch.h"
#include "tools/errors.h"
#include "tools/host/engine_calls.h"
#include "tools/host/vgui.h"
#include "tools/program_folders.h"

namespace hli {

ClientHost::ClientHost(HostOptions options) : console(options.print), options_(std::move(options)) {
    options_.commandLine.emplace_back(kHostParm);
}

void ClientHost::Finish() {
    ShutDownClient();
    CheckClient();
}

void ClientHost::ShutDownClient() {
    if (std::exchange(isClientRunning_, false))
        client_.HUD_Shutdown();
    if (controls_)
        controls_->remove_listener(Hear, this);
}

void ClientHost::LoadClient() {
    const std::string path = (options_.client.empty() ? ShippedClientPath() : absolute(options_.client)).u8string();
    library_ = SharedLibrary(path);
    if (!library_.IsOpen())
        throw Failure("the client library cannot be loaded: " + library_.Error());
    client_ = abi::LoadClientFunctions(library_);
    if (const std::string missing = abi::FillMissingFunctions(client_); !missing.empty())
        throw Failure(path + ": is not a client library; it lacks " + missing);

    StartVgui(library_);
    if (client_.Initialize(EngineCalls::Connect(*this), abi::kInterfaceVersion) == 0)
        throw Failure(path + ": refuses to start");
    if (decltype(&hli_get_controls) get = nullptr; library_.Find(kControlsExport, get))
        controls_ = get(HLI_CONTROLS_VERSION);
    if (controls_)
        controls_->add_listener(Hear, this);
    client_.HUD_Init();
    isClientRunning_ = true;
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
