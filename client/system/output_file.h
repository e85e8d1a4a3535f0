#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hli {

// An unbuffered file, whose every failure is known at once. Each function that returns false has set errno.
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

// A crash leaves either the old file or the new one.
bool ReplaceFileAtomically(const std::string& path, std::string_view bytes);

}  // namespace hli
