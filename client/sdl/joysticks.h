// Keeps Sticks in step with SDL's joysticks.
//
// The engine owns the event queue, so no event is taken from it. A watch on it notes that something has changed, and
// state is polled then; a frame in which nothing has moved makes no SDL call. The watch also copies presses and the
// gyro's samples, of which there can be several between two polls.
#pragma once

#include <atomic>
#include <cstring>
#include <memory>
#include <vector>

#include "client/sdl/mailbox.h"
#include "client/sdl/open_device.h"
#include "common/input/rumble.h"
#include "common/sticks/sticks.h"

namespace hli::sdl {

class Joysticks {
public:
    Joysticks(const Api& sdl, Sticks& sticks);
    Joysticks(const Joysticks&) = delete;
    Joysticks& operator=(const Joysticks&) = delete;
    ~Joysticks();

    bool HasStarted() const { return hasStarted_; }
    bool HasNews() const { return pollsAlways_ || news_.load(std::memory_order_relaxed) != 0; }

    // Allocates only when a device comes or goes. `afterPress` sees each press and release in its turn.
    template <typename AfterPress>
    void Poll(const AfterPress& afterPress) {
        Pump();
        while (const auto press = presses_.Take()) {
            if (Apply(*press))
                afterPress();
        }
        Read();
    }
    void Poll() {
        Poll([] {});
    }
    // Shows every button that is down or has been since the last poll, and leaves the presses for the next.
    void PeekAtPresses();
    void ForgetEvents() {
        presses_.Clear();
        samples_.Clear();
    }

    // The engine may have its own use for the gyroscopes, and then they stay on.
    void UseGyros(bool uses, bool engineUsesThem);
    bool UsesGyros() const { return usesGyros_.load(std::memory_order_relaxed); }
    // Nothing while no gamepad has sent a sample.
    std::optional<GyroTurn> TakeGyroTurn(bool followsGravity);
    // Returns whether there is a gyro.
    bool RecalibrateGyros();
    void Rumble(const Motors& motors);

    // A device that is now to be read raw, or no longer, is opened again.
    void OnBindings();

    // The engine can turn events off or filter them, so once a second we look for ourselves.
    void PassTime(float seconds) {
        sinceCheck_ += seconds;
        if (sinceCheck_ >= 1)
            Check();
    }

    bool AnyIsMistakenForGamepad() const;

private:
    enum News { kMoved = 1, kPlugged = 2 };

    struct Entry {
        std::unique_ptr<OpenDevice> device;
        int slot;
    };

    static int Watch(void* self, void* event);
    SensorEvent WithItsTime(SensorEvent event) const;
    void AskForFullReports();
    void Check();
    void Pump();
    bool Apply(const PressEvent& press);
    void Read();
    void Rescan();

    const Api& sdl_;
    Sticks& sticks_;
    bool enginePumps_;
    bool hasStarted_;
    bool pollsAlways_ = false;
    bool hasAskedForFullReports_ = false;
    std::atomic<int> news_{0};
    std::atomic<bool> usesGyros_{false};
    Mailbox<PressEvent, 256> presses_;
    Mailbox<SensorEvent, 4096> samples_;
    float sinceCheck_ = 0;
    int countAtScan_ = -1;
    std::vector<Entry> entries_;
};

}  // namespace hli::sdl
