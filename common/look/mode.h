#pragma once

namespace hli {

// The numbers are public: hli_mode takes them, and so does the C API.
enum class Mode { Standard = 0, Flight = 1, Wall = 2 };

}  // namespace hli
