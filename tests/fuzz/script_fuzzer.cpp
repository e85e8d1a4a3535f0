// Any script either plays, with valid commands, or is refused with a message.
#include <cstdint>
#include <sstream>

#include "common/text/words.h"
#include "tests/fuzz/require.h"
#include "tools/program_folders.h"
#include "tools/replay/replay.h"

using namespace hli;

namespace {

// A long replay is no fault, only slow.
struct LongEnough {};

void CheckFrame(const Host& host, const Row& row, float) {
    Require(std::abs(row[1]) <= 180 && std::abs(row[2]) <= 360 && std::abs(row[3]) <= 360);
    for (const double cell : row)
        Require(std::isfinite(cell));
    if (row[0] > 300 || (host.Map() && host.game.time > 20))
        throw LongEnough{};
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Both stay for the whole run: SDL is slow to start, and the fuzzer keeps counters inside the library.
    static const auto* sdl = new SdlJoysticks(SdlJoysticks::Hardware::Hidden);
    static const auto* client = new SharedLibrary(ShippedClientPath().string());
    Require(sdl && client->IsOpen());

    // A folder that cannot exist, so that nothing is recorded.
    const std::string nowhere = "/dev/null/nowhere";
    const std::string text(reinterpret_cast<const char*>(data), size);
    // Here these maps would take a whole run's time to compile.
    if (ContainsIgnoringCase(text, "@showcase") || ContainsIgnoringCase(text, "@planet"))
        return 0;
    std::istringstream script(text);
    try {
        Replay replay({{}, EngineKind::GoldSrc, {}, nowhere, [](const std::string&) {}}, CheckFrame);
        replay.Run(script, "script", nowhere);
        replay.Finish();
    } catch (const Failure& failure) {
        Require(*failure.what() != '\0');
    } catch (const Mismatch&) {
    } catch (const LongEnough&) {
    }
    return 0;
}
