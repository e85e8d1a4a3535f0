// The headers of shared libraries, followed by any text.
#pragma once

#include <string>

namespace hli::test {

inline std::string Elf(bool is64Bit, const std::string& body) {
    std::string header = "\177ELF";
    header.resize(is64Bit ? 64 : 52);
    header[4] = is64Bit ? 2 : 1;
    header[5] = 1;   // little-endian
    header[16] = 3;  // a shared object
    header[18] = is64Bit ? 62 : 3;
    return header + body;
}

inline std::string Elf32(const std::string& body) { return Elf(false, body); }
inline std::string Elf64(const std::string& body) { return Elf(true, body); }

inline std::string Pe32(const std::string& body) {
    std::string header = "MZ";
    header.resize(88);
    header[60] = 64;
    header.replace(64, 2, "PE");
    header.replace(68, 2, "\x4c\x01");  // i386
    header[87] = 0x20;                  // a DLL
    return header + body;
}

// The headers of these two say how long the body is, which must be under 128 bytes.

inline std::string Elf32WithSegment(const std::string& body) {
    std::string headers = Elf32(std::string(32, '\0'));
    headers[28] = 52;  // the table of segments
    headers[42] = 32;
    headers[44] = 1;
    headers[52 + 4] = static_cast<char>(headers.size());
    headers[52 + 16] = static_cast<char>(body.size());
    return headers + body;
}

inline std::string Pe32WithSection(const std::string& body) {
    std::string headers = Pe32(std::string(40, '\0'));
    headers[70] = 1;
    headers[88 + 16] = static_cast<char>(body.size());
    headers[88 + 20] = static_cast<char>(headers.size());
    return headers + body;
}

inline std::string MachO() { return "\xce\xfa\xed\xfe"; }

}  // namespace hli::test
