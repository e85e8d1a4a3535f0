#include "tools/play/client_controls.h"

#include "client/core/launch.h"
#include "tools/errors.h"
#include "tools/program_folders.h"

namespace hli::play {
namespace {

template <typename Struct>
std::vector<Struct> ListOf(int (*get)(int, Struct*)) {
    std::vector<Struct> list;
    for (auto item = Sized<Struct>(); get(static_cast<int>(list.size()), &item) != 0;)
        list.push_back(item);
    return list;
}

}  // namespace

ClientControls::ClientControls(Listener listener)
    : library_(ShippedClientPath().u8string()), listener_(std::move(listener)) {
    if (decltype(&hli_get_controls) get = nullptr; library_.Find(kControlsExport, get))
        table_ = get(HLI_CONTROLS_VERSION);
    if (!table_)
        throw Failure(ShippedClientPath().u8string() + ": is missing, or is from another release of hlinput");
    if (listener_)
        table_->add_listener(Hear, this);
}

ClientControls::~ClientControls() {
    if (listener_)
        table_->remove_listener(Hear, this);
}

int ClientControls::Hear(void* self, const hli_event* event) noexcept {
    static_cast<ClientControls*>(self)->listener_(*event);
    return 0;
}

hli_status ClientControls::Status() const {
    auto status = Sized<hli_status>();
    table_->get_status(&status);
    return status;
}

std::vector<hli_device> ClientControls::Devices() const { return ListOf(table_->get_device); }
std::vector<hli_binding> ClientControls::Bindings() const { return ListOf(table_->get_binding); }

const char* ClientControls::LabelOf(int action) const {
    const char* label = "";
    table_->get_action(action, nullptr, &label, nullptr);
    return label;
}

}  // namespace hli::play
