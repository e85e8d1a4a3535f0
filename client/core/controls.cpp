#ifdef _WIN32
#define HLI_CONTROLS_EXPORT __declspec(dllexport)
#else
#define HLI_CONTROLS_EXPORT __attribute__((visibility("default")))
#endif
#include "client/controls.h"

#include "client/core/client.h"
#include "client/core/listeners.h"
#include "common/movement/predicted_surface.h"

using namespace hli;

const hli_controls* hli_get_controls(int version) {
    static const hli_controls table = [] {
        hli_controls made{};
        made.size = sizeof made;
        made.version = HLI_CONTROLS_VERSION;
        made.add_listener = [](hli_listener listener, void* context) -> int { return AddListener(listener, context); };
        made.remove_listener = RemoveListener;
        made.get_status = [](hli_status* status) -> int {
            if (client)
                *status = {sizeof(hli_status), 0, client->recording.Running() != nullptr, HLI_TASK_NONE, {}};
            return client != nullptr;
        };
        made.get_surface = [](float* normal) {
            const auto surface = TakePredictedSurface();
            if (surface)
                PostPredictedSurface(*surface);
            StoreVector(surface.value_or(client ? client->path.state.look.normal : kUp), normal);
        };
        return made;
    }();
    return version == HLI_CONTROLS_VERSION ? &table : nullptr;
}
