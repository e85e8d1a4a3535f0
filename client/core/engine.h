// The engine's table, and what differs between the engines.
#pragma once

#include <string>
#include <string_view>

#include "client/abi/engine_functions.h"
#include "client/controls.h"
#include "common/text/words.h"

namespace hli {

// Starts each message about a wrong command or value.
inline constexpr std::string_view kErrorPrefix = "hlinput: error: ";

class Engine {
public:
    explicit Engine(const abi::EngineFunctions& functions);

    const abi::EngineFunctions* operator->() const { return &functions_; }

    // Xash3D FWGS, which reads the mouse and gamepads for its client.
    bool IsXash() const { return isXash_; }
    bool HasParm(const char* parm) const { return functions_.checkParm(parm, nullptr) != 0; }
    std::string PathInModFolder(std::string_view name) const;
    // UTF-8, from a path as the engine gives one.
    std::string PathFrom(const char* engines) const;

    // The console command that is running.
    Words Arguments() const;

    void Print(std::string_view lines, std::string_view prefix = "hlinput: ") const;
    // An HLI_EVENT_ for the listeners, which is printed too unless one of them takes it.
    void Announce(int event, std::string_view lines,
                  std::string_view prefix = "hlinput: ", const hli_binding* binding = nullptr) const;
    void PrintError(std::string_view lines) const { Announce(HLI_EVENT_ERROR, lines, kErrorPrefix); }
    // In the console, and in the middle of the screen.
    void Tell(const char* text) const;

    // Runs a line that a server may have written, with no more than a server's rights.
    void RunUntrusted(const char* line) const;

private:
    const abi::EngineFunctions& functions_;
    bool isXash_;
    bool canFilter_;
};

}  // namespace hli
