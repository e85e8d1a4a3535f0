#include "tools/host/engine_calls.h"

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <sstream>

#include "common/abi/key_names.h"
#include "common/quaternion.h"
#include "common/text/numbers.h"
#include "tools/gamedata/pictures.h"
#include "tools/host/client_crash.h"
#include "tools/host/sdl_mouse.h"

namespace hli {
namespace {

ClientHost* host = nullptr;

// The caller cleans up the stack, so this can stand in for any function that returns nothing, an integer or a pointer.
std::intptr_t Zero() { return 0; }

template <typename Table>
void FillWithZeroFunctions(Table& table) {
    std::array<std::intptr_t (*)(), sizeof(Table) / sizeof(void*)> entries;
    entries.fill(Zero);
    std::memcpy(static_cast<void*>(&table), entries.data(), sizeof table);
}

// Engines take a null text for an empty one.
const char* OrEmpty(const char* text) { return text ? text : ""; }

// client_sprite_t
struct ListedSprite {
    std::array<char, 64> name, file;
    int handle, screenWidth;
    std::array<int, 4> rectangle;
};

// A HUD looks these up by name, and does not allow for their absence.
void* ListSprites(const char*, int* count) {
    static std::vector<ListedSprite> sprites = [] {
        std::istringstream text(gamedata::HudList());
        std::size_t listed = 0;
        text >> listed;
        std::vector<ListedSprite> list(listed);
        for (ListedSprite& sprite : list) {
            std::string name;
            std::string rest;
            std::getline(text >> name >> sprite.screenWidth, rest);
            name.copy(sprite.name.data(), sprite.name.size() - 1);
            sprite.rectangle = {0, 16, 0, 16};
        }
        return list;
    }();
    *count = static_cast<int>(sprites.size());
    return sprites.data();
}

// efx_api_t. Some clients take the first light for the start of the engine's array of them.
const void* Effects() {
    static struct {
        abi::Others<64> from0;
        std::array<void* (*)(int key), 2> newLight;
        abi::Others<64> from66;
    } effects;
    FillWithZeroFunctions(effects);
    effects.newLight.fill([](int) -> void* {
        static std::array<int, 4096> lights;
        return lights.data();
    });
    return &effects;
}

// Room for a whole cl_entity_t, which a mod's view code reads and writes.
struct WholeEntity {
    abi::Entity entity;
    std::array<std::byte, 256> rest;
};
WholeEntity player;
WholeEntity gun;

abi::TraceResult* TraceLine(float* start, float* end, int, int hull, int) {
    const Server* map = host->Map();
    const Trace trace = map && hull >= 0 && hull <= static_cast<int>(Hull::Point)
                            ? map->World().Move(LoadVector(start), LoadVector(end), static_cast<Hull>(hull))
                            : Trace{1, LoadVector(end)};
    static abi::TraceResult result;
    result = {};
    result.allSolid = trace.allSolid;
    result.startSolid = trace.startSolid;
    result.fraction = static_cast<float>(trace.fraction);
    result.entity = trace.entity;
    StoreVector(trace.end, result.end.data());
    StoreVector(trace.normal, result.normal.data());
    return &result;
}

}  // namespace

template <typename Work>
int EngineCalls::Guarded(const Work& work) {
    try {
        work();
        return 1;
    } catch (const std::exception& failure) {
        if (host->clientFailure_.empty())
            host->clientFailure_ = failure.what();
        return 0;
    }
}

const abi::EngineFunctions* EngineCalls::Connect(ClientHost& newHost) {
    static abi::EngineFunctions table;
    static abi::Others<256> subTable;
    host = &newHost;
    player = gun = {};
    FillWithZeroFunctions(table);
    FillWithZeroFunctions(subTable);
    table.subTables.fill(subTable.data());
    table.subTables[1] = Effects();
    AddConsole(table);
    AddCvars(table);
    AddGame(table);
    AddWorld(table);
    return &table;
}

void* EngineCalls::Mobility() {
    static struct {
        int version = 2;
        abi::Others<32> functions;
    } mobility;
    FillWithZeroFunctions(mobility.functions);
    return &mobility;
}

void* EngineCalls::Studio() {
    static struct {
        abi::Others<11> from0;
        abi::Cvar* (*findCvar)(const char* name);
        abi::Others<52> from12;
    } studio;
    FillWithZeroFunctions(studio);
    studio.findCvar = [](const char* name) { return host->console.cvars.Find(OrEmpty(name)); };
    return &studio;
}

const abi::Entity& EngineCalls::Gun() { return gun.entity; }

abi::Entity& EngineCalls::Player() { return player.entity; }

void EngineCalls::AddConsole(abi::EngineFunctions& table) {
    table.addCommand = [](const char* name, abi::CommandFunction function) {
        const std::string call = std::string("its command ") + OrEmpty(name);
        return static_cast<int>(host->console.AddCommand(OrEmpty(name), [function, call](const Words&) {
            const InClient inClient(call.c_str());
            if (function)
                function();
            host->CheckClient();
        }));
    };
    table.argumentCount = [] { return static_cast<int>(host->console.Arguments().size()); };
    table.argument = [](int index) {
        const Words& words = host->console.Arguments();
        return static_cast<std::size_t>(index) < words.size() ? words[static_cast<std::size_t>(index)].c_str() : "";
    };
    table.clientCommand = [](const char* text) { return Guarded([&] { host->console.Add(text); }); };
    table.filteredClientCommand = table.clientCommand;
    table.keyEvent = [](int key, int isDown) { Guarded([&] { host->PressKey(key, isDown != 0); }); };
    table.checkParm = [](const char* parm, const char** next) {
        const Words& line = host->options_.commandLine;
        const auto found = std::find(line.begin(), line.end(), parm);
        if (next)
            *next = line.end() - found > 1 ? found[1].c_str() : nullptr;
        return found == line.end() ? 0 : static_cast<int>(found - line.begin()) + 1;
    };

    // A lambda with ... does not convert to a pointer in every compiler.
    struct Variadic {
        static void Print(const char* format, ...) {
            std::array<char, 4096> text{};
            va_list arguments;
            va_start(arguments, format);
            std::vsnprintf(text.data(), text.size(), format, arguments);
            va_end(arguments);
            Guarded([&] { host->OnClientText(text.data()); });
        }
    };
    table.print = Variadic::Print;
    table.centerPrint = [](const char*) {};
}

void EngineCalls::AddCvars(abi::EngineFunctions& table) {
    table.registerCvar = [](const char* name, const char* text, int flags) {
        return host->console.cvars.Register(OrEmpty(name), OrEmpty(text), flags);
    };
    table.findCvar = [](const char* name) { return host->console.cvars.Find(name); };
    table.getCvarFloat = [](const char* name) {
        const abi::Cvar* cvar = host->console.cvars.Find(name);
        return cvar ? cvar->value : 0;
    };
    table.getCvarString = [](const char* name) {
        const abi::Cvar* cvar = host->console.cvars.Find(name);
        return cvar ? cvar->string : "";
    };
    table.setCvar = [](const char* name, const char* text) { host->console.cvars.Set(name, OrEmpty(text)); };
    table.setCvarValue = [](const char* name, float value) { host->console.cvars.Set(name, NumberText(value).View()); };
}

void EngineCalls::AddGame(abi::EngineFunctions& table) {
    table.getViewAngles = [](float* angles) { std::copy_n(host->game.viewAngles.begin(), 3, angles); };
    table.setViewAngles = [](float* angles) { std::copy_n(angles, 3, host->game.viewAngles.begin()); };
    table.getMaxSpeed = [] { return host->game.maxSpeed; };
    table.isNoClipping = [] { return static_cast<int>(host->game.noclip); };
    table.getClientTime = [] { return static_cast<float>(host->game.time); };
    table.getAbsoluteTime = [] { return host->game.time; };
    table.getMaxClients = [] { return 1; };
    table.getGameDirectory = [] { return host->options_.modFolder.c_str(); };
    table.physInfoValue = [](const char* key) { return InfoValue(host->physInfo.Text(), key); };
    table.serverInfoValue = [](const char*) { return ""; };
    table.getWindowCentreX = [] { return kWindowCentreX; };
    table.getWindowCentreY = [] { return kWindowCentreY; };
    table.getMousePos = [](std::array<int, 2>* point) { GetHostPointer(&point->front(), &point->back()); };
    table.setMousePos = SetHostPointer;
    table.hookUserMessage = [](const char* name, abi::MessageFunction function) {
        host->messageHooks_[name] = function;
        return 1;
    };
}

void EngineCalls::AddWorld(abi::EngineFunctions& table) {
    // The structure starts with its size, and then has the screen's.
    table.getScreenInfo = [](void* info) {
        const std::array size{host->screen_.width, host->screen_.height};
        std::memcpy(static_cast<int*>(info) + 1, size.data(), sizeof size);
        return 1;
    };
    table.fillRgba =
        table.fillRgbaBlend = [](int x, int y, int width, int height, int red, int green, int blue, int alpha) {
            Guarded([&] { host->screen_.drawn.push_back({x, y, width, height, {red, green, blue, alpha}}); });
        };
    table.getSpriteList = ListSprites;
    table.getRootPanel = [] { return host->rootPanel_; };
    table.keyForCommand = [](const char* command) -> const char* {
        static ShortText name;
        for (int key = 0; key < kKeyCount; ++key) {
            if (const std::string& bound = host->console.Binding(key);
                !bound.empty() && StartsWithIgnoringCase(WithoutSign(bound), command))
                return (name = NameOfKey(key)).CString();
        }
        return nullptr;
    };
    table.getLevelName = [] { return host->Map() ? host->Map()->Name().c_str() : ""; };
    table.getLocalPlayer = [] { return &player.entity; };
    table.getEntity = [](int) { return &player.entity; };
    table.getViewModel = [] { return &gun.entity; };
    table.traceLine = TraceLine;
    table.pointContents = [](float* point, int* trueContents) -> int {
        if (host->Map())
            return host->Movement()->PM_PointContents(point, trueContents);
        return host->game.inWater ? abi::CONTENTS_WATER : abi::CONTENTS_EMPTY;
    };
    table.angleVectors = [](const float* angles, float* forward, float* right, float* up) {
        std::array<float, 4> orientation{};
        EulerToQuaternion(angles, orientation.data());
        QuaternionToVectors(orientation.data(), forward, right, up);
    };
    table.randomFloat = [](float low, float) { return low; };
}

}  // namespace hli
