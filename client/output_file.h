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

    // All of it or, as far as the system lets us take a part back, none.
    bool Write(std::string_view bytes);
    bool FlushToDisk();

private:
    int descriptor_;
};

// A crash leaves either the old file or the new one.
bool ReplaceFileAtomically(const std::string& path, std::string_view bytes);

}  // namespace hli
