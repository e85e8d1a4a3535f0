// Writing files. Paths are in UTF-8, and each function that returns false has set errno.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hli {

// An unbuffered file, whose every failure is known at once.
class OutputFile {
public:
    enum class Opening { NewOnly, Append };

    OutputFile(const std::string& path, Opening opening);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    bool IsOpen() const { return descriptor_ >= 0; }

    // After a failure, the start of the bytes may be in the file.
    bool Write(std::string_view bytes);
    bool FlushToDisk();

private:
    int descriptor_;
};

// What these change has reached the disk when they return.

// The file must not exist yet. On failure none is left.
bool CreateFileDurably(const std::string& path, std::string_view bytes);

// Only Windows refuses to replace a file that is read-only.
enum class ReadOnlyTarget { AsTheSystemDoes, Replace };
// Replaces `to` in one step: it is never missing, and never half of either file.
bool MoveFileDurably(const std::string& from, const std::string& to, ReadOnlyTarget readOnly);

// A crash leaves either the old file or the new one. A symbolic link stays, and so do the owner and the permissions.
bool ReplaceFileAtomically(const std::string& path, std::string_view bytes);

}  // namespace hli
