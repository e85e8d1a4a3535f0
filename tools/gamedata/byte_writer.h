#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "common/math/rotation.h"
#include "tools/errors.h"

namespace hli::gamedata {

// Builds a little-endian file. A number that does not fit its field is a Failure.
class ByteWriter {
public:
    template <typename... Numbers>
    ByteWriter& Uint8(Numbers... numbers) {
        return (Put(static_cast<std::int64_t>(numbers), 1, 0, UINT8_MAX), ...);
    }
    template <typename... Numbers>
    ByteWriter& Int16(Numbers... numbers) {
        return (Put(static_cast<std::int64_t>(numbers), 2, INT16_MIN, INT16_MAX), ...);
    }
    template <typename... Numbers>
    ByteWriter& Int32(Numbers... numbers) {
        return (Put(static_cast<std::int64_t>(numbers), 4, INT32_MIN, INT32_MAX), ...);
    }

    ByteWriter& Float(double number) {
        const float rounded = static_cast<float>(number) + 0.0F;
        std::int32_t bits = 0;
        std::memcpy(&bits, &rounded, sizeof bits);
        return Int32(bits);
    }
    ByteWriter& Vector(const Vec3& v) { return Float(v.x).Float(v.y).Float(v.z); }

    ByteWriter& Append(std::string_view bytes) {
        bytes_ += bytes;
        return *this;
    }

    // Padded with zeros, of which there is at least one.
    ByteWriter& Name(std::string_view name, std::size_t width) {
        Append(name.substr(0, width - 1));
        bytes_.append(name.size() < width ? width - name.size() : 1, '\0');
        return *this;
    }

    ByteWriter& AlignToFour() {
        bytes_.resize((bytes_.size() + 3) / 4 * 4);
        return *this;
    }

    std::size_t Size() const { return bytes_.size(); }
    const std::string& Bytes() const { return bytes_; }

private:
    ByteWriter& Put(std::int64_t number, int size, std::int64_t lowest, std::int64_t highest) {
        if (number < lowest || number > highest)
            throw Failure(std::to_string(number) + " does not fit in a field of " + std::to_string(size) + " bytes");
        for (int at = 0; at < size; ++at)
            bytes_ += static_cast<char>(static_cast<std::uint64_t>(number) >> (8 * at));
        return *this;
    }

    std::string bytes_;
};

}  // namespace hli::gamedata
