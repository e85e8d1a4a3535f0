#include "tools/install/engines.h"

#include <algorithm>
#include <chrono>
#include <initializer_list>
#include <regex>

#include "common/text/words.h"
#include "tools/files.h"
#include "tools/install/paths.h"

namespace hli {
namespace {

namespace fs = std::filesystem;

bool HoldsAny(const fs::path& folder, std::initializer_list<const char*> names) {
    return std::any_of(names.begin(), names.end(),
                       [&](const char* name) { return FindInAnyCase(folder, name).has_value(); });
}

// GoldSrc reads only liblist.gam. Xash3D reads gameinfo.txt, unless liblist.gam is newer.
GameInfo InfoThatCounts(const GameInfos& infos, bool isGoldSrc) {
    const auto seconds = [](const GameInfo& info) {
        return std::chrono::floor<std::chrono::seconds>(fs::last_write_time(info.file));
    };
    const GameInfo* chosen = nullptr;
    for (const GameInfo& info : infos) {
        if (info.kind != GameInfo::Kind::MetamodConfig &&
            (!chosen || (!isGoldSrc && seconds(info) >= seconds(*chosen))))
            chosen = &info;
    }
    return chosen ? *chosen : GameInfo(GameInfo::Kind::LibList, {}, "");
}

}  // namespace

// GoldSrc runs only the games that stand beside it, whereas Xash3D can be installed anywhere. So a folder with no
// engine beside it is Xash3D's, unless Steam keeps it.
bool IsGoldSrcFolder(const fs::path& base) {
    if (HoldsAny(base, {"hw.dll", "sw.dll", "hw.so", "hw.dylib", "hl_linux", "hl_osx", "swds.dll", "engine_i486.so"}))
        return true;
    if (std::any_of(base.begin(), base.end(),
                    [](const fs::path& part) { return LowerCase(part.u8string()) == "steamapps"; }))
        return true;
    // Xash3D's launcher is sometimes named hl.exe.
    return HoldsAny(base, {"hl.exe", "hl.sh"}) &&
           !HoldsAny(base, {"xash.dll", "libxash.so", "libxash.dylib", "xash3d", "xash3d.exe"});
}

EngineSearch WhatEngineLooksFor(const fs::path& modFolder, const GameInfos& infos, const std::string& platform) {
    const std::string architecture = platform.substr(platform.find('-') + 1);
    const bool isWindows = StartsWith(platform, "windows");
    const bool isGoldSrc = architecture == "i386" && IsGoldSrcFolder(ParentOf(modFolder));
    const std::string ending = (architecture == "i386" ? "" : '_' + architecture) + (isWindows ? ".dll" : ".so");
    const GameInfo info = InfoThatCounts(infos, isGoldSrc);

    std::string server = info.ServerPath(isWindows ? "gamedll" : "gamedll_linux");
    if (platform != "windows-i386") {
        // GoldSrc cuts the name at an underscore, and Xash3D only drops such an ending as _i386.
        static const std::regex kGoldSrcEnding(R"((_[^/]*|\.[^./]*)$)"), kXashEnding(R"((_i[3-6]86)?\.[^./]*$)");
        server = std::regex_replace(server, isGoldSrc ? kGoldSrcEnding : kXashEnding, "") + ending;
    }
    // Xash3D drops this start, and so looks in the mod's folder first.
    if (constexpr std::string_view kValve = "../valve/"; !isGoldSrc && StartsWithIgnoringCase(server, kValve))
        server.erase(0, kValve.size());

    const bool hasOwnFolder = info.kind == GameInfo::Kind::XashInfo && !info.Value("dllpath").empty();
    return {isGoldSrc ? "GoldSrc" : "Xash3D", (hasOwnFolder ? info.Path("dllpath") : "cl_dlls") + "/client" + ending,
            server};
}

}  // namespace hli
