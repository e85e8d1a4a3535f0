#include "tools/host/console.h"

#include <algorithm>
#include <utility>

#include "common/abi/key_names.h"
#include "common/input/buttons.h"
#include "common/settings/settings.h"
#include "common/text/bound_command.h"
#include "common/text/numbers.h"
#include "tools/errors.h"
#include "tools/host/server_cvars.h"

namespace hli {
namespace {

std::string JoinedFrom(const Words& words, std::size_t first) {
    std::string text;
    for (std::size_t i = first; i < words.size(); ++i)
        text += (i == first ? "" : " ") + words[i];
    return text;
}

// What a waiting command takes up, near enough.
std::size_t BytesOf(std::string_view command) { return command.size() + 64; }

}  // namespace

Console::Console(Printer print) : print_(std::move(print)) { AddBuiltIns(); }

void Console::AddBuiltIns() {
    AddCommand("alias", [this](const Words& words) { Alias(words); });
    AddCommand("bind", [this](const Words& words) {
        if (words.size() > 2)
            Bind(words, JoinedFrom(words, 2));
        else if (const auto key = words.size() == 2 ? KeyNamed(words[1]) : std::nullopt)
            Print('"' + words[1] + "\" = \"" + Binding(*key) + '"');
    });
    AddCommand("unbind", [this](const Words& words) { Bind(words, ""); });
    AddCommand("unbindall", [this](const Words&) { binds_ = {}; });
    AddCommand("wait", [this](const Words&) { Wait(); });
    AddCommand("echo", [this](const Words& words) { Print(JoinedFrom(words, 1)); });
    for (const char* name : {"set", "seta"}) {
        AddCommand(name, [this](const Words& words) {
            if (const abi::Cvar* cvar = words.size() > 1 ? cvars.Find(words[1]) : nullptr)
                SetCvar(*cvar, words, 2);
            else if (words.size() > 1)
                NoteUnknown(LowerCase(words[1]));
        });
    }
}

bool Console::AddCommand(std::string_view name, Function function) {
    return !cvars.Find(name) && commands_.emplace(LowerCase(name), std::move(function)).second;
}

std::vector<std::string> Console::Names() const {
    std::vector<std::string> names = cvars.Names();
    for (const auto& command : commands_)
        names.push_back(command.first);
    return names;
}

void Console::Add(std::string_view text) { Add(text, place_); }

void Console::Add(std::string_view text, const Place& place) { Insert(text, place, 0, false); }

void Console::Insert(std::string_view text, const Place& place, int aliasDepth, bool atFront) {
    auto next = atFront ? buffer_.begin() : buffer_.end();
    while (!text.empty()) {
        const std::string_view command = TakeCommand(text);
        if (command.empty())
            continue;
        waitingBytes_ += BytesOf(command);
        if (waitingBytes_ > kMaxWaitingBytes)
            Fail("over " + std::to_string(kMaxWaitingBytes) + " bytes of commands are waiting to run");
        next = buffer_.insert(next, {std::string(command), place, aliasDepth}) + 1;
    }
}

void Console::Run() {
    try {
        while (!buffer_.empty() && !isWaiting_) {
            Waiting next = std::move(buffer_.front());
            buffer_.pop_front();
            waitingBytes_ -= std::min(waitingBytes_, BytesOf(next.command));
            place_ = std::move(next.place);
            if (++commandsRun_ > kMaxCommandsAtOnce)
                Fail("aliases or exec have run " + std::to_string(kMaxCommandsAtOnce) +
                     " commands with no frame between");
            SplitWords(next.command, words_);
            Dispatch(next.aliasDepth);
        }
    } catch (...) {
        buffer_.clear();
        waitingBytes_ = 0;
        throw;
    }
}

void Console::RunAhead(const std::function<void()>& function) {
    std::deque<Waiting> rest = std::exchange(buffer_, {});
    function();
    std::move(rest.begin(), rest.end(), std::back_inserter(buffer_));
}

void Console::RunNow(const Words& words) {
    words_ = words;
    Dispatch(0);
}

void Console::Dispatch(int aliasDepth) {
    const std::string name = LowerCase(words_.front());
    if (const auto command = commands_.find(name); command != commands_.end()) {
        command->second(words_);
    } else if (const auto alias = aliases_.find(name); alias != aliases_.end()) {
        if (aliasDepth == kMaxAliasDepth)
            Fail("alias " + name + " is " + std::to_string(kMaxAliasDepth) +
                 " aliases deep; does it call itself without wait?");
        Insert(alias->second, place_, aliasDepth + 1, true);
    } else if (const abi::Cvar* cvar = cvars.Find(name)) {
        SetCvar(*cvar, words_, 1);
    } else {
        NoteUnknown(name);
    }
}

void Console::SetCvar(const abi::Cvar& cvar, const Words& words, std::size_t valueAt) {
    if (words.size() <= valueAt) {
        Print('"' + std::string(cvar.name) + "\" is \"" + cvar.string + '"');
        return;
    }
    const std::string& text = words[valueAt];
    if (const std::string problem = ServerCvarProblem(cvar.name, text); !problem.empty())
        Fail(problem);
    if (const std::string warning = ServerCvarWarning(cvar.name, text); !warning.empty())
        Warn(warning);
    if (IsMovementCvar(cvar.name) || FindRule(cvar.name))
        NoteServerSetting(cvar.name);
    const SettingInfo* info = FindSetting(cvar.name);
    if (info && !info->IsText()) {
        const auto value = ParseSetting(*info, text);
        if (!value)
            Fail(SettingProblem(*info, text));
        if (*value < info->min || *value > info->max)
            Warn(std::string(info->name) + " is held to its range, " + NumberText(info->min).String() + " to " +
                 NumberText(info->max).String());
        else if (!info->IsChoice() && text.find_first_of("eE") != std::string::npos)
            Warn("Xash3D ignores the exponent in " + text + "; write a plain decimal");
    }
    cvars.Set(cvar.name, text);
}

void Console::NoteUnknown(const std::string& name) {
    constexpr std::size_t kMostListed = 200;
    constexpr std::size_t kLongestListed = 40;
    if (StartsWithIgnoringCase(WithoutSign(name), "hli_"))
        Fail(name + " is not a command or cvar of this client");
    if (scriptNames.HasCommand(name))
        Fail(name + " is not a command of this client, or an alias");
    if (StartsWithIgnoringCase(name, "@"))
        Fail(name + " cannot be run from an alias, a bind or the console");
    if (unknownNames_.size() < kMostListed)
        unknownNames_.insert(name.substr(0, kLongestListed));
    else
        hasMoreUnknownNames_ = hasMoreUnknownNames_ || unknownNames_.count(name.substr(0, kLongestListed)) == 0;
}

std::string Console::TakeUnknownNames() {
    std::string list;
    for (const std::string& name : std::exchange(unknownNames_, {}))
        list += (list.empty() ? "" : ", ") + name;
    return std::exchange(hasMoreUnknownNames_, false) ? list + " and more" : list;
}

void Console::Alias(const Words& words) {
    if (words.size() < 2)
        return;
    if (aliases_.size() == kMaxAliases && aliases_.count(LowerCase(words[1])) == 0)
        Fail("there are " + std::to_string(kMaxAliases) + " aliases already, which is the limit");
    aliases_[LowerCase(words[1])] = JoinedFrom(words, 2);
}

void Console::Bind(const Words& words, const std::string& command) {
    if (const auto key = words.size() > 1 ? KeyNamed(words[1]) : std::nullopt)
        binds_.at(static_cast<std::size_t>(*key)) = command;
    else if (words.size() > 1)
        Warn('"' + words[1] + "\" is not a key" +
             (KeyNumberOf(words[1]) ? " under Xash3D, which has other names for it" : ""));
}

void Console::UseXashKeys() {
    hasXashKeys_ = true;
    for (const auto& [key, command] : kXashDefaultBinds)
        binds_.at(static_cast<std::size_t>(key)) = command;
}

std::optional<int> Console::KeyNamed(std::string_view name) const {
    return hasXashKeys_ && !XashKnowsKeyName(name) ? std::nullopt : KeyNumberOf(name);
}

// An alias that waits may call itself for ever, as it may in the engine.
void Console::Wait() {
    isWaiting_ = true;
    for (auto waiting = buffer_.begin(); waiting != buffer_.end() && waiting->aliasDepth > 0; ++waiting)
        waiting->aliasDepth = 0;
}

void Console::OnKey(int key, bool isDown) {
    RunBoundCommand(Binding(key), key, isDown, [this](const char* line) { Add(line); });
}

void Console::Fail(const std::string& cause) const { throw Failure(place_.Prefix() + cause); }

}  // namespace hli
