#include "tools/install/libraries.h"

#ifdef _WIN32
#include <windows.h>
#endif

#include "tools/errors.h"

namespace hli {

namespace fs = std::filesystem;

namespace {

// Those of a build tree and of an installation.
std::pair<fs::path, fs::path> DropInFolders(const fs::path& programFolder) {
    return {programFolder / "drop-ins", (programFolder / "../lib/hlinput/drop-ins").lexically_normal()};
}

}  // namespace

fs::path ProgramPath() {
#ifdef _WIN32
    constexpr DWORD kLongestPath = 32768;
    std::wstring path(kLongestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
#else
    std::error_code ignored;
    fs::path path = fs::read_symlink("/proc/self/exe", ignored);
#endif
    if (path.empty())
        throw Failure("hlinput cannot tell which folder it is in. Name its drop-in library with --library FILE.");
    return path;
}

Binary ReadDropIn(const fs::path& path) {
    Binary library = ReadBinary(path);
    if (library.kind != Binary::Kind::DropIn)
        throw Failure(path.u8string() + ": is not hlinput's drop-in library (hlinput_drop_in.so or .dll)");
    return library;
}

fs::path ShippedClientPath() {
    const auto [built, installed] = DropInFolders(ProgramPath().parent_path());
    return (fs::exists(built / HLINPUT_CLIENT_FILE) ? built : installed) / HLINPUT_CLIENT_FILE;
}

std::vector<Binary> ReadShippedDropIns(const fs::path& programFolder) {
    const auto [built, installed] = DropInFolders(programFolder);

    std::vector<Binary> libraries;
    for (const fs::path name :
         {"linux-amd64/hlinput_drop_in.so", "linux-i386/hlinput_drop_in.so", "windows-i386/hlinput_drop_in.dll"}) {
        const fs::path path = (fs::exists(built / name) ? built : installed) / name;
        if (!fs::exists(path))
            continue;
        libraries.push_back(ReadDropIn(path));
        if (libraries.back().platform != name.parent_path().u8string())
            throw Failure(path.u8string() + ": is for " + libraries.back().platform + ", so it is in the wrong folder");
    }
    if (libraries.empty())
        throw Failure("There is no drop-in library under " + built.u8string() + " or " + installed.u8string() +
                      ". Build one, or name one with --library FILE.");
    return libraries;
}

}  // namespace hli
