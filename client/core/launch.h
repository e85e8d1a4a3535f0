// What a program that loads the client can ask of it: switches on its command line, which no server can set.
#pragma once

namespace hli {

// With a path: record from the start, adding to that file.
inline constexpr char kRecordParm[] = "-hli_record";
// Keeps hlinput.cfg and the profiles from being read or written. A replay passes it.
inline constexpr char kNoSaveParm[] = "-hli_nosave";
// Keeps a head tracker from being read. A replay passes it.
inline constexpr char kNoTrackerParm[] = "-hli_notracker";
// From hlinput's own host.
inline constexpr char kHostParm[] = "-hli_host";

// The name under which a client library exports hli_get_controls.
inline constexpr char kControlsExport[] = "HLI_GetControls";
// A name that a client exports only if our input code has taken the place of its own.
inline constexpr char kReplacesInputExport[] = "HLI_ReplacesInput";

}  // namespace hli
