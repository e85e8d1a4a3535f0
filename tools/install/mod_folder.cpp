#include "tools/install/mod_folder.h"

#include <algorithm>
#include <iomanip>
#include <regex>
#include <sstream>

#include "common/binary/drop_in.h"
#include "common/text/words.h"
#include "tools/errors.h"
#include "tools/files.h"

namespace hli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxGameInfoBytes = 1 << 20;

std::vector<fs::path> SortedEntries(const fs::path& folder) {
    std::error_code error;
    const fs::directory_iterator listing(folder, error);
    if (error)
        throw Failure(folder.u8string() + ": cannot be read: " + error.message());
    std::vector<fs::path> entries(begin(listing), end(listing));
    std::sort(entries.begin(), entries.end());
    return entries;
}

// Xash3D takes the last one.
std::string ReadDllPath(const fs::path& gameInfo) {
    std::string text = ReadFile(gameInfo, kMaxGameInfoBytes);
    std::replace(text.begin(), text.end(), '\\', '/');
    std::istringstream lines(StartsWith(text, "\xef\xbb\xbf") ? text.substr(3) : text);
    std::string dllPath;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line.substr(0, line.find("//")));
        std::string key;
        if (words >> std::quoted(key) && LowerCase(key) == "dllpath")
            words >> std::quoted(dllPath);
    }
    return dllPath;
}

std::optional<fs::path> FindDllPathFolder(const fs::path& modFolder) {
    const std::optional<fs::path> gameInfo = FindInAnyCase(modFolder, "gameinfo.txt");
    const std::string dllPath = gameInfo ? ReadDllPath(*gameInfo) : "";
    if (dllPath.empty())
        return std::nullopt;
    const fs::path relative = fs::u8path(dllPath).lexically_normal();
    if (relative.has_root_path() || *relative.begin() == "..")
        throw Failure(modFolder.u8string() + ": the dllpath of gameinfo.txt, \"" + dllPath +
                      "\", is outside the mod's folder. Name the mod that owns that client.");

    std::optional<fs::path> folder = modFolder;
    for (const fs::path& part : relative) {
        if (folder && !part.empty() && part != ".")
            folder = FindInAnyCase(*folder, part.u8string());
    }
    return folder;
}

// client.EXT, client_ARCH.EXT or client_SYSTEM_ARCH.EXT, as Xash3D names them; so not client_old.dll.
const std::regex& ClientNamePattern() {
    static const std::regex pattern(
        R"((client(?:(?:_([a-z]+))?_(?:amd64|i386|e2k|(?:arm|mips|ppc|riscv|wasm)[a-z0-9_]*))?))"
        R"((?:\.original)?(\.(?:so|dll|dylib)))",
        std::regex::icase);
    return pattern;
}

std::vector<ClientFiles> FindClientsIn(const fs::path& folder) {
    std::vector<ClientFiles> clients;
    for (const fs::path& entry : SortedEntries(folder)) {
        const std::string name = entry.filename().u8string();
        std::smatch match;
        if (!std::regex_match(name, match, ClientNamePattern()) || fs::is_directory(entry))
            continue;
        const fs::path client = folder / (match.str(1) + match.str(3));
        const bool foundByItsOwnEntry = entry != client && fs::exists(fs::symlink_status(client));
        if (!foundByItsOwnEntry)
            clients.push_back({client, OriginalClientPath(client.native()), fs::path(client) += ".hlinput-new",
                               LowerCase(match.str(2))});
    }
    return clients;
}

}  // namespace

std::optional<fs::path> FindInAnyCase(const fs::path& folder, const std::string& name) {
    if (!fs::is_directory(folder))
        return std::nullopt;
    if (const fs::path exact = folder / fs::u8path(name); fs::exists(exact))
        return exact;
    for (const fs::path& entry : SortedEntries(folder)) {
        if (LowerCase(entry.filename().u8string()) == LowerCase(name))
            return entry;
    }
    return std::nullopt;
}

std::vector<fs::path> ClientFolders(const fs::path& modFolder) {
    if (!fs::is_directory(modFolder))
        throw Failure(modFolder.u8string() + ": is not a folder. Name the mod's folder, the one that holds cl_dlls.");
    std::vector<fs::path> folders;
    for (const std::optional<fs::path>& folder : {FindInAnyCase(modFolder, "cl_dlls"), FindDllPathFolder(modFolder)}) {
        if (folder && fs::is_directory(*folder) && (folders.empty() || !fs::equivalent(*folder, folders.front())))
            folders.push_back(*folder);
    }
    if (folders.empty())
        throw Failure(modFolder.u8string() +
                      ": has no cl_dlls folder. Either it is not a mod's folder, or the mod has no client of its own.");
    return folders;
}

std::vector<ClientFiles> FindClients(const fs::path& modFolder) {
    std::vector<ClientFiles> clients;
    for (const fs::path& folder : ClientFolders(modFolder)) {
        for (ClientFiles& files : FindClientsIn(folder))
            clients.push_back(std::move(files));
    }
    return clients;
}

}  // namespace hli
