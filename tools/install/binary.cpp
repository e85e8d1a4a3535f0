#include "tools/install/binary.h"

#include <cstdint>
#include <cstring>

#include "common/binary/bytes.h"
#include "common/binary/drop_in.h"
#include "common/binary/elf_file.h"
#include "common/rules/rule_table.h"
#include "common/text/words.h"
#include "tools/errors.h"
#include "tools/files.h"

namespace hli {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kMaxLibraryBytes = 256 << 20;

std::string ElfArchitecture(std::uint32_t machine, bool is64Bit) {
    switch (machine) {
        case 3:
            return "i386";
        case 40:
            return "arm";
        case 62:
            return is64Bit ? "amd64" : "x32";
        case 183:
            return "arm64";
        default:
            return "machine" + std::to_string(machine);
    }
}

std::string ElfSystem(std::uint32_t osAbi) {
    switch (osAbi) {
        case 0:
        case 3:
            return "linux";
        case 9:
            return "freebsd";
        default:
            return "system" + std::to_string(osAbi);
    }
}

std::optional<std::string> ElfPlatform(std::string_view bytes) {
    constexpr std::size_t kShortestHeader = 52;
    constexpr std::size_t kClassAt = 4, kByteOrderAt = 5, kOsAbiAt = 7, kTypeAt = 16, kMachineAt = 18;
    constexpr std::uint32_t kSharedObject = 3;
    if (bytes.size() < kShortestHeader || IsCutShortElf(bytes, bytes.size()))
        return std::nullopt;
    const bool is64Bit = bytes[kClassAt] == 2;
    const bool bigEndian = bytes[kByteOrderAt] == 2;
    if (NumberAt(bytes, kTypeAt, 2, bigEndian) != kSharedObject)
        return std::nullopt;
    return ElfSystem(NumberAt(bytes, kOsAbiAt, 1)) + "-" +
           ElfArchitecture(NumberAt(bytes, kMachineAt, 2, bigEndian), is64Bit);
}

std::string PeArchitecture(std::uint32_t machine) {
    switch (machine) {
        case 0x014c:
            return "i386";
        case 0x8664:
            return "amd64";
        case 0xaa64:
            return "arm64";
        default:
            return "machine" + std::to_string(machine);
    }
}

std::optional<std::string> PePlatform(std::string_view bytes) {
    constexpr std::size_t kDosHeaderSize = 64, kHeaderOffsetAt = 60;
    constexpr std::size_t kHeaderSize = 24, kMachineAt = 4, kFlagsAt = 22;
    constexpr std::uint32_t kDllFlag = 0x2000;
    if (bytes.size() < kDosHeaderSize)
        return std::nullopt;
    const std::size_t offset = NumberAt(bytes, kHeaderOffsetAt, 4);
    if (offset > bytes.size() - kHeaderSize)
        return std::nullopt;
    const std::string_view header = bytes.substr(offset);
    if (!StartsWith(header, "PE\0\0"sv) || (NumberAt(header, kFlagsAt, 2) & kDllFlag) == 0)
        return std::nullopt;
    return "windows-" + PeArchitecture(NumberAt(header, kMachineAt, 2));
}

bool IsMachO(std::string_view bytes) {
    return StartsWith(bytes, "\xce\xfa\xed\xfe") || StartsWith(bytes, "\xcf\xfa\xed\xfe") ||
           StartsWith(bytes, "\xca\xfe\xba\xbe");
}

Binary::Kind LibraryKind(std::string_view bytes) {
    if (bytes.find(kSourceDropInMarker) != bytes.npos)
        return Binary::Kind::SourceDropIn;
    if (bytes.find(kDropInMarker) != bytes.npos)
        return Binary::Kind::DropIn;
    if (bytes.find(kServerDropInMarker) != bytes.npos)
        return Binary::Kind::ServerDropIn;
    // A server that was built with the hook, by any release, registers this cvar.
    const bool hasHook = bytes.find(InfoOf(Rule::Allow).name + std::string(1, '\0')) != bytes.npos &&
                         bytes.find("GiveFnptrsToDll") != bytes.npos;
    return hasHook ? Binary::Kind::SourceDropIn : Binary::Kind::Foreign;
}

}  // namespace

std::optional<std::string> LibraryPlatform(std::string_view bytes) {
    if (StartsWith(bytes, "\177ELF"))
        return ElfPlatform(bytes);
    if (StartsWith(bytes, "MZ"))
        return PePlatform(bytes);
    if (IsMachO(bytes))
        return "macos";
    return std::nullopt;
}

Binary ReadBinary(const std::filesystem::path& path) {
    Binary binary;
    binary.path = path;
    binary.bytes = ReadFile(path, kMaxLibraryBytes);
    if (const std::optional<std::string> platform = LibraryPlatform(binary.bytes)) {
        binary.kind = LibraryKind(binary.bytes);
        binary.platform = *platform;
    }
    return binary;
}

std::string BytesToInstall(const Binary& dropIn, const std::string& originalName) {
    std::string bytes = dropIn.bytes;
    if (dropIn.kind != Binary::Kind::ServerDropIn || !StartsWith(dropIn.platform, "linux"))
        return bytes;
    std::string needed = "$ORIGIN/" + originalName;
    const std::size_t start = bytes.find(kNeededNamePlaceholder);
    const std::size_t room = start == bytes.npos ? 0 : std::strlen(&bytes[start]);
    if (needed.size() > room || originalName.find('$') != std::string::npos)
        throw Failure(dropIn.path.u8string() + ": cannot be made to load " + originalName +
                      (room == 0 ? ", because it has been installed before. Use the one that came with hlinput"
                                 : ". Give the mod's server a plainer name"));
    needed.resize(room, '\0');
    return bytes.replace(start, room, needed);
}

}  // namespace hli
