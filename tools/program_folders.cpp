#include "tools/program_folders.h"

#ifdef _WIN32
#include <windows.h>
#endif

#include "tools/errors.h"

namespace hli {

namespace fs = std::filesystem;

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

std::pair<fs::path, fs::path> DropInFolders(const fs::path& programFolder) {
    return {programFolder / "drop-ins", (programFolder / "../lib/hlinput/drop-ins").lexically_normal()};
}

fs::path ShippedClientPath() {
    const auto [built, installed] = DropInFolders(ProgramPath().parent_path());
    return (fs::exists(built / HLINPUT_CLIENT_FILE) ? built : installed) / HLINPUT_CLIENT_FILE;
}

}  // namespace hli
