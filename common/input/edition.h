#pragma once

namespace hli {

// Whose defaults hold. A script of version 1 gets none that came later. A recording of version 1 also gets the faults
// that have been mended since, because its commands were made with them.
enum class Edition { RecordingOne, ScriptOne, Current };

}  // namespace hli
