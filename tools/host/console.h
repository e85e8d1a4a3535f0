// An engine's console: cvars, commands, aliases, binds, and a buffer of commands that wait for a frame.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "common/abi/keys.h"
#include "common/text/words.h"
#include "tools/host/cvar_table.h"
#include "tools/host/script_names.h"

namespace hli {

// Where a command came from, for messages.
struct Place {
    std::shared_ptr<const std::string> file;
    std::uint64_t line = 0;

    // "FILE:LINE: ", or nothing for a command that was typed.
    std::string Prefix() const { return file ? *file + ':' + std::to_string(line) + ": " : ""; }
};

class Console {
public:
    using Function = std::function<void(const Words&)>;
    using Printer = std::function<void(const std::string& line)>;

    static constexpr int kMaxAliasDepth = 64;
    static constexpr std::size_t kMaxAliases = 4096;
    static constexpr std::size_t kMaxCommandsAtOnce = 200'000;
    static constexpr std::size_t kMaxWaitingBytes = std::size_t{4} << 20;

    explicit Console(Printer print);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    CvarTable cvars;
    ScriptNames scriptNames;

    // False if the name is taken.
    bool AddCommand(std::string_view name, Function function);
    std::vector<std::string> Names() const;

    // Adds commands to the end of the buffer. Without a place, they take that of the latest command.
    void Add(std::string_view text);
    void Add(std::string_view text, const Place& place);

    // Runs the buffer until it is empty or meets wait. Bad input throws a Failure, and leaves the buffer empty.
    void Run();
    // Whatever the function adds and runs goes before the rest of the buffer, as the text of an exec does.
    void RunAhead(const std::function<void()>& function);
    // Runs one command at once, past any that wait.
    void RunNow(const Words& words);

    // Ends a wait.
    void EndFrame() {
        isWaiting_ = false;
        ForgiveCommands();
    }
    // Starts the count toward kMaxCommandsAtOnce again, which only a runaway alias or exec should reach.
    void ForgiveCommands() { commandsRun_ = 0; }
    bool HasCommands() const { return !buffer_.empty(); }

    // From now on, bind takes only Xash3D's names for the gamepad's keys, which get that engine's default binds.
    void UseXashKeys();
    // Adds the key's bound command.
    void OnKey(int key, bool isDown);
    const std::string& Binding(int key) const { return binds_.at(static_cast<std::size_t>(key)); }

    // Of the command that is running, or ran last.
    const Words& Arguments() const { return words_; }
    const Place& CurrentPlace() const { return place_; }
    void SetPlace(const Place& place) { place_ = place; }

    void Print(const std::string& line) const { print_(line); }
    void Warn(const std::string& text) const { print_(place_.Prefix() + "warning: " + text); }
    [[noreturn]] void Fail(const std::string& cause) const;

    // Names that were skipped since the last call, as a list for a person, or nothing.
    std::string TakeUnknownNames();

    // The rules and movement cvars that were set since the last call, and where. Only a map's server heeds them.
    void NoteServerSetting(const std::string& name) { serverSettings_[name] = place_; }
    std::map<std::string, Place> TakeServerSettings() { return std::exchange(serverSettings_, {}); }

private:
    struct Waiting {
        std::string command;
        Place place;
        int aliasDepth;
    };

    void Insert(std::string_view text, const Place& place, int aliasDepth, bool atFront);
    void Dispatch(int aliasDepth);
    void SetCvar(const abi::Cvar& cvar, const Words& words, std::size_t valueAt);
    void NoteUnknown(const std::string& name);

    void AddBuiltIns();
    void Alias(const Words& words);
    void Bind(const Words& words, const std::string& command);
    void Wait();
    std::optional<int> KeyNamed(std::string_view name) const;

    Printer print_;
    std::map<std::string, Function> commands_;
    std::map<std::string, std::string> aliases_;
    std::array<std::string, kKeyCount> binds_;

    std::deque<Waiting> buffer_;
    std::size_t waitingBytes_ = 0;
    std::size_t commandsRun_ = 0;
    bool isWaiting_ = false;
    bool hasXashKeys_ = false;
    Words words_;
    Place place_;

    std::map<std::string, Place> serverSettings_;
    std::set<std::string> unknownNames_;
    bool hasMoreUnknownNames_ = false;
};

}  // namespace hli
