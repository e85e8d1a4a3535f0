#include "tools/install/binary.h"

#include <algorithm>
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
constexpr std::size_t kShortestElfHeader = 52;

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
    constexpr std::size_t kClassAt = 4, kByteOrderAt = 5, kOsAbiAt = 7, kTypeAt = 16, kMachineAt = 18;
    constexpr std::uint32_t kSharedObject = 3;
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

constexpr std::size_t kDosHeaderSize = 64, kPeHeaderSize = 24;

// Empty if the file ends before it.
std::string_view PeHeader(std::string_view bytes) {
    constexpr std::size_t kHeaderOffsetAt = 60;
    const std::size_t offset = bytes.size() < kDosHeaderSize ? bytes.npos : NumberAt(bytes, kHeaderOffsetAt, 4);
    return offset > bytes.size() || bytes.size() - offset < kPeHeaderSize ? std::string_view() : bytes.substr(offset);
}

bool IsCutShortPe(std::string_view bytes) {
    constexpr std::size_t kSectionsAt = 6, kOptionalSizeAt = 20, kSectionSize = 40, kLengthAt = 16, kOffsetAt = 20;
    const std::string_view header = PeHeader(bytes);
    if (header.empty())
        return true;
    std::size_t at = kPeHeaderSize + NumberAt(header, kOptionalSizeAt, 2);
    for (std::size_t left = NumberAt(header, kSectionsAt, 2); left > 0; --left, at += kSectionSize) {
        if (at + kSectionSize > header.size())
            return true;
        const auto length = NumberAt<std::uint64_t>(header, at + kLengthAt, 4);
        if (length != 0 && NumberAt(header, at + kOffsetAt, 4) + length > bytes.size())
            return true;
    }
    return false;
}

std::optional<std::string> PePlatform(std::string_view bytes) {
    constexpr std::size_t kMachineAt = 4, kFlagsAt = 22;
    constexpr std::uint32_t kDllFlag = 0x2000;
    const std::string_view header = PeHeader(bytes);
    if (!StartsWith(header, "PE\0\0"sv) || (NumberAt(header, kFlagsAt, 2) & kDllFlag) == 0)
        return std::nullopt;
    return "windows-" + PeArchitecture(NumberAt(header, kMachineAt, 2));
}

bool IsCutShort(std::string_view bytes) {
    if (StartsWith(bytes, "MZ"))
        return IsCutShortPe(bytes);
    if (StartsWith(bytes, "\177ELF"))
        return bytes.size() < kShortestElfHeader || IsCutShortElf(bytes, bytes.size());
    return StartsWith("\177ELF", bytes) || bytes == "M";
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

bool IsForLinuxServer(const Binary& dropIn) {
    return dropIn.kind == Binary::Kind::ServerDropIn && StartsWith(dropIn.platform, "linux");
}

// Metamod-P's search for a server passes over a library that ends with its table of sections, as today's linkers'
// libraries do and old mods' do not.
constexpr std::size_t kTailBytes = 64;

// Writes over each string that starts with the placeholder, and returns whether there was one with room.
bool FillPlaceholder(std::string& bytes, const char* placeholder, const std::string& text) {
    bool isFilled = false;
    for (std::size_t at = bytes.find(placeholder); at != bytes.npos; at = bytes.find(placeholder, at + 1)) {
        const std::size_t room = std::strlen(&bytes[at]);
        if (text.size() > room)
            return false;
        bytes.replace(at, room, text + std::string(room - text.size(), '\0'));
        isFilled = true;
    }
    return isFilled;
}

}  // namespace

std::optional<std::string> LibraryPlatform(std::string_view bytes) {
    if (IsCutShort(bytes))
        return std::nullopt;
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
    } else if (IsCutShort(binary.bytes)) {
        binary.kind = Binary::Kind::CutShort;
    }
    return binary;
}

bool IsServer(const Binary& library) {
    return library.IsModsOwn() && library.Holds("GiveFnptrsToDll") && library.Holds("GetEntityAPI");
}

bool IsMetamod(const Binary& library) { return MayBeABot(library) && library.Holds("Meta_Query"); }

// Every server that has movement of its own reads this file, for the sounds of footsteps.
bool MayBeABot(const Binary& library) {
    return library.kind == Binary::Kind::Foreign && !library.Holds("materials.txt");
}

bool IsBotFor(const Binary& library, const std::string& serverName) {
    return MayBeABot(library) && (ContainsIgnoringCase(library.bytes, "dlls/" + serverName) ||
                                  ContainsIgnoringCase(library.bytes, "dlls\\" + serverName));
}

std::string BytesToInstall(const Binary& dropIn, const std::filesystem::path& original, const Words& otherFolders) {
    std::string bytes = dropIn.bytes;
    if (!IsForLinuxServer(dropIn))
        return bytes;
    const std::string name = original.filename().u8string();
    if (!dropIn.Holds(kSearchPathPlaceholder))
        throw Failure(dropIn.path.u8string() +
                      ": has been installed before, or is from another release. Use the one that came with hlinput.");
    if (name.find('$') != name.npos || !FillPlaceholder(bytes, kNeededNamePlaceholder, name))
        throw Failure(original.u8string() + ": cannot be loaded by that name. Give the mod's server a plainer one.");

    const std::size_t room = std::strlen(&bytes[bytes.find(kSearchPathPlaceholder)]);
    std::string folders = "$ORIGIN";
    for (const std::string& folder : otherFolders) {
        if (folder.find_first_of(":$", 1) == folder.npos && folders.size() + 1 + folder.size() <= room)
            folders += ':' + folder;
    }
    FillPlaceholder(bytes, kSearchPathPlaceholder, folders);
    return bytes + std::string(kTailBytes, '\0');
}

bool IsInstalledFrom(const Binary& wrapper, const Binary& dropIn) {
    if (wrapper.bytes.size() != dropIn.bytes.size() + (IsForLinuxServer(dropIn) ? kTailBytes : 0))
        return false;
    std::string bytes = wrapper.bytes.substr(0, dropIn.bytes.size());
    for (const char* placeholder : {kNeededNamePlaceholder, kSearchPathPlaceholder}) {
        for (std::size_t at = 0; (at = dropIn.bytes.find(placeholder, at)) != bytes.npos; ++at)
            bytes.replace(at, std::strlen(&dropIn.bytes[at]), &dropIn.bytes[at]);
    }
    return bytes == dropIn.bytes;
}

}  // namespace hli
