#include "tools/check/check.h"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "client/console/commands.h"
#include "tools/decimal.h"
#include "tools/replay/replay.h"

namespace hli {

namespace {

constexpr int kFramesInProbe = 30;
constexpr const char* kRest = "no input";
constexpr const char* kMouse = "the mouse";
constexpr const char* kAdvice =
    " If the mod has changed its input files, take REPLACE_INPUT out of hlinput_add_to_client to keep them.";

// What one client has, and what it does.
struct Survey {
    std::map<std::string, std::string> defaults;
    std::set<std::string> commands;
    std::map<std::string, Row> results;  // the last frame of each probe
    bool replacesInput = false;
};

HostOptions OptionsFor(const std::string& client, EngineKind engine) {
    // Clients save files in their folder as they shut down, and a check must leave none.
    HostOptions options{std::filesystem::u8path(client), engine, {}, "no-such-folder", [](const std::string&) {}};
    options.needsOriginal = true;
    return options;
}

void ListNames(Survey& survey, const std::string& client, EngineKind engine) {
    Replay replay(OptionsFor(client, engine), {});
    survey.replacesInput = replay.TheHost().ReplacesInput();
    Console& console = replay.TheHost().console;
    for (const std::string& name : console.Names()) {
        if (const abi::Cvar* cvar = console.cvars.Find(name))
            survey.defaults[name] = cvar->string;
        else
            survey.commands.insert(name);
    }
}

// By name: the lines that start it, and those that end it.
std::map<std::string, std::pair<std::string, std::string>> Probes(const std::set<std::string>& commands) {
    const std::string frames = "@frames " + std::to_string(kFramesInProbe) + " 0.01";
    std::map<std::string, std::pair<std::string, std::string>> probes{
        {kRest, {frames, ""}},
        {kMouse, {"+mlook\n" + frames + " 7 -3", ""}},
        {"impulse 100", {"impulse 100\n@frames 1 0.01", ""}},
        {"+forward with +speed", {"+forward; +speed\n" + frames, "-forward; -speed"}},
        {"+forward with +moveright", {"+forward; +moveright\n" + frames, "-forward; -moveright"}},
        {"+left with +strafe", {"+left; +strafe\n" + frames, "-left; -strafe"}}};
    for (const std::string& command : commands) {
        if (command.front() == '+' && !StartsWith(command, "+voice"))
            probes[command] = {(command + '\n').append(frames), '-' + command.substr(1)};
    }
    return probes;
}

// Each starts at rest on the course, so that the mod's own movement counts too.
void RunProbes(Survey& survey, const std::set<std::string>& commands, const std::string& client, EngineKind engine) {
    Row last{};
    Replay replay(OptionsFor(client, engine), [&](const Host&, const Row& row, float) { last = row; });
    replay.ForgiveMissingNames();
    const auto run = [&](const std::string& lines) {
        std::istringstream script(lines);
        replay.Run(script, client, {});
    };
    run("@course\n+mlook");
    for (const auto& [name, lines] : Probes(commands)) {
        run("+mlook\n@origin -896 0 37\n@angles 0 0 0\n@frames 20 0.01\n" + lines.first);
        survey.results[name] = last;
        run(lines.second + "\n@frames 2 0.01");
    }
}

bool IsHlinputs(const std::string& name) { return FindSetting(name) || IsOurCommand(name) || name == "hli_mod"; }

void CompareNames(const Survey& before, const Survey& after, Words& differences) {
    for (const auto& [name, text] : before.defaults) {
        const auto other = after.defaults.find(name);
        const auto number = ParseNumber(text);
        if (other == after.defaults.end())
            differences.push_back("cvar " + name + " is gone");
        else if (number ? number != ParseNumber(other->second) : text != other->second)
            differences.push_back(
                ("cvar " + name).append(": the default was \"" + text).append("\", and is \"" + other->second + '"'));
    }
    for (const auto& [name, text] : after.defaults) {
        if (before.defaults.count(name) == 0 && !IsHlinputs(name))
            differences.push_back("cvar " + name + " is new");
    }
    for (const std::string& name : before.commands) {
        if (after.commands.count(name) == 0)
            differences.push_back("command " + name + " is gone");
    }
    for (const std::string& name : after.commands) {
        if (before.commands.count(name) == 0 && !IsHlinputs(name))
            differences.push_back("command " + name + " is new");
    }
}

// Stock rounds the yaw down to 16 bits in each frame, which hlinput does not, and that bends a path a little too.
double ToleranceOf(std::size_t column) {
    constexpr double kYawRounding = kFramesInProbe * 360.0 / 65536;
    return kColumns[column].IsAngle() ? kYawRounding : column < kCommandColumns ? 0.01 : 1;
}

// Empty if the rows agree.
std::string ChangedCells(const Row& before, const Row& after) {
    std::string cells;
    for (std::size_t column = 1; column < kMapColumns; ++column) {
        const double gap = after[column] - before[column];
        if (std::abs(kColumns[column].IsAngle() ? WrapSigned(gap) : gap) > ToleranceOf(column))
            cells += std::string(cells.empty() ? "" : "; ") + kColumns[column].name + " was " +
                     Decimal(before[column], 2) + ", and is " + Decimal(after[column], 2);
    }
    return cells;
}

void CompareResults(const Survey& before, const Survey& after, Words& differences) {
    for (const auto& [name, row] : before.results) {
        if (const std::string cells = ChangedCells(row, after.results.at(name)); !cells.empty())
            differences.push_back(("with " + name).append(": ").append(cells));
    }
}

// Two clients that both ignore this host would agree.
void RequireAnswers(const Survey& survey, const std::string& client) {
    const auto answers = [&](const auto& result) {
        return !ChangedCells(survey.results.at(kRest), result.second).empty();
    };
    const auto answersKey = [&](const auto& result) { return result.first != kMouse && answers(result); };
    const char* ignored = std::none_of(survey.results.begin(), survey.results.end(), answersKey) ? "any key"
                          : !answers(*survey.results.find(kMouse))                               ? kMouse
                                                                                                 : nullptr;
    if (ignored)
        throw Failure(client + ": the client does not answer to " + ignored +
                      " outside a game, so that was not compared. Nothing else differs.");
}

}  // namespace

void CheckClients(const std::string& oldClient, const std::string& newClient, EngineKind engine, std::ostream& report) {
    Survey before;
    Survey after;
    ListNames(before, oldClient, engine);
    ListNames(after, newClient, engine);
    std::set<std::string> shared;
    std::set_intersection(before.commands.begin(), before.commands.end(), after.commands.begin(), after.commands.end(),
                          std::inserter(shared, shared.end()));
    RunProbes(before, shared, oldClient, engine);
    RunProbes(after, shared, newClient, engine);

    Words differences;
    CompareNames(before, after, differences);
    CompareResults(before, after, differences);
    for (const std::string& difference : differences)
        report << difference << '\n';
    report.flush();
    if (!differences.empty())
        throw Mismatch(oldClient + " and " + newClient + " differ." + (after.replacesInput ? kAdvice : ""));
    RequireAnswers(before, oldClient);
    report << "no difference in " << before.defaults.size() << " cvars, " << before.commands.size() << " commands and "
           << before.results.size() << " replays\n";
}

}  // namespace hli
