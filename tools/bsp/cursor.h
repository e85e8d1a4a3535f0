// Checked reading for the parts of ReadMap.
#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>

#include "common/math/rotation.h"

namespace hli::bsp {

// Carries the cause up to ReadMap, which returns it.
struct BadMap : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void CheckLimit(std::size_t count, std::size_t limit, const std::string& what) {
    if (count > limit)
        throw BadMap("is too large: it has " + std::to_string(count) + " " + what + ", and the limit is " +
                     std::to_string(limit));
}

// Reads little-endian numbers from one named part of the file.
class Cursor {
public:
    Cursor(std::string_view bytes, const char* name) : bytes_(bytes), name_(name) {}

    std::string_view Bytes(std::size_t count) {
        if (count > bytes_.size())
            Refuse("data runs past the end");
        const std::string_view taken = bytes_.substr(0, count);
        bytes_.remove_prefix(count);
        return taken;
    }

    std::uint8_t Uint8() { return static_cast<std::uint8_t>(Unsigned(1)); }
    std::uint16_t Uint16() { return static_cast<std::uint16_t>(Unsigned(2)); }
    std::uint32_t Uint32() { return Unsigned(4); }
    std::int16_t Int16() { return static_cast<std::int16_t>(Unsigned(2)); }
    std::int32_t Int32() { return static_cast<std::int32_t>(Unsigned(4)); }

    double Float() {
        const std::uint32_t bits = Uint32();
        float value = 0;
        std::memcpy(&value, &bits, sizeof value);
        if (!std::isfinite(value))
            Refuse("a number is not finite");
        return value;
    }

    Vec3 Vector() { return {Float(), Float(), Float()}; }

    std::size_t Index(std::int64_t index, std::size_t count, const char* what) const {
        if (index < 0 || index >= static_cast<std::int64_t>(count))
            Refuse(std::string(what) + " " + std::to_string(index) + " is used, but the map has " +
                   std::to_string(count));
        return static_cast<std::size_t>(index);
    }

    [[noreturn]] void Refuse(const std::string& cause) const {
        throw BadMap(std::string("is corrupt: in its ") + name_ + ", " + cause);
    }

private:
    std::uint32_t Unsigned(std::size_t size) {
        const std::string_view bytes = Bytes(size);
        std::uint32_t value = 0;
        for (std::size_t at = 0; at < size; ++at)
            value |= std::uint32_t{static_cast<std::uint8_t>(bytes[at])} << (8 * at);
        return value;
    }

    std::string_view bytes_;
    const char* name_;
};

}  // namespace hli::bsp
