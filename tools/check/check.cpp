#include "tools/check/check.h"

#include <map>
#include <set>
#include <sstream>

#include "client/console/commands.h"
#include "tools/decimal.h"
#include "tools/replay/replay.h"

namespace hli {

namespace {

constexpr int kFramesInProbe = 30;

// What one client has, and what it does.
struct Survey {
    std::map<std::string, std::string> defaults;
    std::set<std::string> commands;
    std::map<std::string, Row> results;  // the last frame of each probe
};

HostOptions OptionsFor(const std::string& client, EngineKind engine) {
    return {std::filesystem::u8path(client), engine, {}, ".", [](const std::string&) {}};
}

void ListNames(Survey& survey, const std::string& client, EngineKind engine) {
    Replay replay(OptionsFor(client, engine), {});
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
        {"the mouse", {"+mlook\n" + frames + " 7 -3", ""}},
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

void CompareResults(const Survey& before, const Survey& after, Words& differences) {
    for (const auto& [name, row] : before.results) {
        std::string cells;
        for (std::size_t column = 1; column < kMapColumns; ++column) {
            const double other = after.results.at(name)[column];
            const double gap = kColumns[column].IsAngle() ? WrapSigned(other - row[column]) : other - row[column];
            if (!StartsWith(kColumns[column].name, "cam") && std::abs(gap) > ToleranceOf(column))
                cells += std::string(cells.empty() ? "" : "; ") + kColumns[column].name + " was " +
                         Decimal(row[column], 2) + ", and is " + Decimal(other, 2);
        }
        if (!cells.empty())
            differences.push_back(("with " + name).append(": ").append(cells));
    }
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
        throw Mismatch(
            oldClient + " and " + newClient +
            " differ. If the mod has changed its input files, hlinput_add_to_client(client KEEP_INPUT) keeps them.");
    report << "no difference in " << before.defaults.size() << " cvars, " << before.commands.size() << " commands and "
           << before.results.size() << " replays\n";
}

}  // namespace hli
