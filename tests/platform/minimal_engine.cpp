// The least engine that runs a client library, for platforms where the replay host is not built. It needs no SDL.
// usage: minimal_engine LIBRARY STEP...
// A step is a console line, or a number of 10 ms frames, after which the last command is printed.
#include <cmath>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <map>
#include <sstream>
#include <vector>

#include "client/abi/load_client.h"

using namespace hli::abi;

namespace {

struct Variable {
    std::string text;
    Cvar cvar{};
};

std::map<std::string, Variable> variables;
std::map<std::string, CommandFunction> commands;
std::vector<std::string> arguments;
Float3 viewAngles{};

Cvar* FindCvar(const char* name) {
    const auto found = variables.find(name);
    return found == variables.end() ? nullptr : &found->second.cvar;
}

Cvar* SetCvar(const char* name, const char* text, int flags) {
    auto& [key, variable] = *variables.try_emplace(name).first;
    variable.text = text;
    variable.cvar = {key.c_str(), variable.text.c_str(), flags, std::strtof(text, nullptr), nullptr};
    return &variable.cvar;
}

void Print(const char* format, ...) {
    std::va_list values;
    va_start(values, format);
    std::vprintf(format, values);
    va_end(values);
}

EngineFunctions MakeEngine() {
    EngineFunctions engine{};
    engine.registerCvar = SetCvar;
    engine.findCvar = FindCvar;
    engine.setCvarValue = [](const char* name, float value) { FindCvar(name)->value = value; };
    engine.getCvarFloat = [](const char* name) { return FindCvar(name) ? FindCvar(name)->value : 0; };
    engine.getCvarString = [](const char* name) { return FindCvar(name) ? FindCvar(name)->string : ""; };
    engine.addCommand = [](const char* name, CommandFunction function) -> int {
        return commands.emplace(name, function).second;
    };
    engine.argumentCount = [] { return static_cast<int>(arguments.size()); };
    engine.argument = [](int index) {
        const auto at = static_cast<std::size_t>(index);
        return at < arguments.size() ? arguments[at].c_str() : "";
    };
    engine.print = Print;
    engine.getViewAngles = [](float* angles) { std::copy(viewAngles.begin(), viewAngles.end(), angles); };
    engine.setViewAngles = [](float* angles) { std::copy(angles, angles + viewAngles.size(), viewAngles.begin()); };
    engine.keyEvent = [](int, int) {};
    engine.checkParm = [](const char*, const char**) { return 0; };
    engine.physInfoValue = [](const char*) { return ""; };
    engine.getMaxSpeed = [] { return 0.0F; };
    engine.isNoClipping = [] { return 0; };
    engine.getMaxClients = [] { return 1; };
    engine.getLevelName = [] { return "maps/none.bsp"; };
    engine.getLocalPlayer = []() -> Entity* { return nullptr; };
    engine.centerPrint = [](const char*) {};
    engine.getGameDirectory = [] { return "mod"; };
    return engine;
}

void RunFrames(const ClientFunctions& client, int count) {
    UserCmd command{};
    for (int frame = 0; frame < count; ++frame) {
        HudData hud{};
        client.HUD_UpdateClientData(&hud, 0);
        client.CL_CreateMove(0.01F, &command, 1);
    }
    const auto degrees = [&](std::size_t axis) { return (std::lround(command.viewAngles[axis]) + 360) % 360; };
    std::printf("angles %ld %ld %ld buttons %d\n", degrees(0), degrees(1), degrees(2), command.buttons);
}

void RunStep(const ClientFunctions& client, const char* step) {
    std::istringstream words(step);
    arguments.assign(std::istream_iterator<std::string>(words), {});
    const std::string name = arguments.at(0);
    if (const auto command = commands.find(name); command != commands.end())
        command->second();
    else if (const Cvar* cvar = FindCvar(name.c_str()))
        SetCvar(name.c_str(), arguments.at(1).c_str(), cvar->flags);
    else
        RunFrames(client, std::stoi(name));
}

void Run(const std::vector<const char*>& commandLine) {
    const hli::SharedLibrary library(commandLine.at(1));
    if (!library.IsOpen())
        throw std::runtime_error(library.Error());
    ClientFunctions client = LoadClientFunctions(library);
    if (const std::string missing = FillMissingFunctions(client); !missing.empty())
        throw std::runtime_error("the library lacks " + missing);

    const EngineFunctions engine = MakeEngine();
    if (!client.Initialize(&engine, kInterfaceVersion))
        throw std::runtime_error("Initialize failed");
    client.HUD_Init();
    client.IN_ActivateMouse();
    for (std::size_t step = 2; step < commandLine.size(); ++step)
        RunStep(client, commandLine[step]);
    client.HUD_Shutdown();
}

}  // namespace

int main(int argc, char** argv) {
    try {
        Run({argv, argv + argc});
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "minimal_engine: %s\n", failure.what());
        return 1;
    }
}
