// The @ lines for frames, the player and the engine.
#include <utility>

#include "common/abi/key_names.h"
#include "tools/bsp/map_limits.h"
#include "tools/files.h"
#include "tools/gamedata/airfield.h"
#include "tools/gamedata/maps.h"
#include "tools/gamedata/planet.h"
#include "tools/gamedata/showcase.h"
#include "tools/replay/replay.h"

namespace hli {
namespace {

std::size_t TakeColumn(DirectiveArguments& arguments) {
    if (const auto column = FindColumn(arguments.Word()))
        return *column;
    std::string names;
    for (const Column& column : kColumns)
        (names += names.empty() ? "" : "|") += column.name;
    arguments.Refuse("one of " + names + "|rumble");
}

void WarnOfIgnoredSettings(Host& host) {
    for (const auto& [name, place] : host.console.TakeServerSettings()) {
        const std::string start = place.Prefix() + "warning: " + name + " is ignored ";
        if (!host.Map())
            host.console.Print(start + "without a map; put @course, @airfield or @map before @frames");
        else if (!host.IsHooked() && !IsMovementCvar(name))
            host.console.Print(start + "by this client, which lacks the movement hook");
    }
}

}  // namespace

void Replay::Frames(DirectiveArguments& arguments) {
    const int count = arguments.Integer(0, kMaxFramesInLine);
    const float seconds = arguments.NotNegative(arguments.Float());
    const bool hasMouse = arguments.AreLeft();
    const int right = hasMouse ? arguments.Integer() : 0;
    const int down = hasMouse ? arguments.Integer() : 0;
    arguments.End();

    Host& host = TheHost();
    sticks_.Pump();
    if (count == 0)
        Settle();
    isInFrame_ = true;
    for (int frame = 0; frame < count; ++frame) {
        // A waiting command can change m_yaw, which Xash3D applies to the mouse.
        if (host.console.HasCommands())
            host.console.Run();
        host.MoveMouse(right, down);
        sticks_.PassTime(SaneSeconds(seconds));
        if (host.IsXash())
            ReadGamepadsAsXash(seconds);
        host.Frame(seconds);
        WarnOfIgnoredSettings(host);
        row_ = RowOf(++frames_, host);
        onFrame_(host, row_, seconds);
    }
    isInFrame_ = false;
}

void Replay::Expect(DirectiveArguments& arguments) {
    if (arguments.Skip("rumble"))
        return ExpectRumble(arguments);
    const std::size_t column = TakeColumn(arguments);
    const double expected = arguments.Number();
    const double tolerance = arguments.NotNegative(arguments.Number());
    arguments.End();
    if (frames_ == 0)
        arguments.Fail("no frame has run yet");
    if (column >= kCommandColumns && !host_->Map())
        arguments.Fail("that column needs @map");

    // The value that the CSV shows passes too, and so does the nearest float, even with no tolerance.
    const auto isNear = [&](double a, double b) {
        return std::abs(kColumns[column].IsAngle() ? WrapSigned(a - b) : a - b) <= tolerance;
    };
    const double actual = row_[column];
    const bool fitsFloat = std::abs(expected) <= std::numeric_limits<float>::max();
    if (isNear(actual, expected) || (fitsFloat && actual == static_cast<float>(expected)))
        return;
    const std::string shown = FormatCell(row_, column);
    if (const auto number = ParseNumber(shown); number && isNear(*number, expected))
        return;
    throw Mismatch(arguments.Where().Prefix() + "frame " + std::to_string(frames_) + ": " + kColumns[column].name +
                   " is " + shown + ", expected " + NumberText(expected).String() + " within " +
                   NumberText(tolerance).String());
}

void Replay::SetAngles(DirectiveArguments& arguments) {
    TheHost().PlaceView({arguments.Float(), arguments.Float(), arguments.Float()});
}

void Replay::Nudge(DirectiveArguments& arguments) {
    TheHost().game.viewAngles = {arguments.Float(), arguments.Float(), arguments.Float()};
}

void Replay::MaxSpeed(DirectiveArguments& arguments) { TheHost().game.maxSpeed = arguments.Float(); }
void Replay::Alive(DirectiveArguments& arguments) { TheHost().SetAlive(arguments.Flag()); }

void Replay::Health(DirectiveArguments& arguments) {
    const int health = arguments.Integer(1);
    if (!TheHost().Map())
        arguments.Fail("it needs @map first");
    host_->SetHealth(health);
}

void Replay::Surface(DirectiveArguments& arguments) { TheHost().ReportSurface(arguments.Vector()); }
// A file that -hli_record has added to holds one run of the game after another, each with a client of its own.
void Replay::MarkRecording(DirectiveArguments&) {
    if (std::exchange(isRecording_, true)) {
        Finish();
        host_.reset();
        sticks_.DetachAll();
        options_.engine = defaultEngine_;
    }
    startsRecording_ = true;
    options_.playsRecording = true;
    if (host_)
        host_->PlayRecording();
}

void Replay::Hook(DirectiveArguments& arguments) {
    const int modes = arguments.Integer(0);
    TheHost().physInfo.Set(kWireKey, modes == 0 ? "" : Wire{kWireVersion, modes & kHookedModes}.Text().View());
}

void Replay::SetPhysInfo(DirectiveArguments& arguments) {
    const std::string& key = arguments.Word();
    const std::string& value = arguments.Word();
    if (const std::string problem = TheHost().physInfo.SetFromScript(key, value); !problem.empty())
        arguments.Fail(problem);
}

void Replay::SetFlag(DirectiveArguments& arguments) {
    const FrameFlag& flag = *FindFlag(arguments.Name());
    const bool value = arguments.Flag() != flag.isNegated;
    // An engine says when the focus changes, and waits to be asked for the rest.
    if (flag.input == &FrameInput::hasFocus) {
        TheHost().SetFocus(value);
        Settle();
    } else {
        TheHost().game.*flag.input = value;
    }
}

void Replay::Key(DirectiveArguments& arguments) {
    const auto key = KeyNumberOf(arguments.Word());
    if (!key)
        arguments.Refuse("a key");
    TheHost().KeyEvent(*key, arguments.Flag());
    host_->console.Run();
}

void Replay::Map(DirectiveArguments& arguments) {
    const std::filesystem::path path = folder_ / PathFromText(arguments.Word());
    Host& host = TheHost();
    try {
        host.LoadMapFile(path);
    } catch (const Failure& failure) {
        throw Failure(arguments.Where().Prefix() + failure.what());
    }
}

void Replay::Course(DirectiveArguments&) { TheHost().LoadMap(gamedata::CourseMap(), "the course"); }

void Replay::Airfield(DirectiveArguments&) { TheHost().LoadMap(gamedata::AirfieldMap(), "the airfield"); }

void Replay::Planet(DirectiveArguments&) { TheHost().LoadMap(gamedata::PlanetMap(), "the planet"); }

void Replay::Showcase(DirectiveArguments&) { TheHost().LoadMap(gamedata::ShowcaseMap(), "the showcase"); }

void Replay::Velocity(DirectiveArguments& arguments) {
    constexpr double kFastest = 1e6;
    const Vec3 velocity = arguments.Vector();
    if (!TheHost().Map())
        arguments.Fail("it needs @map first");
    if (glm::length(velocity) > kFastest)
        arguments.Fail("that is over a million units a second");
    host_->Launch(velocity);
}

void Replay::Origin(DirectiveArguments& arguments) {
    constexpr double kFurthest = 1e6;
    const Vec3 origin = arguments.Vector();
    if (!TheHost().Map())
        arguments.Fail("it needs @map first");
    if (glm::length(origin) > kFurthest)
        arguments.Fail("that is over a million units out");
    if (host_->Map()->World().ContentsAt(origin, Hull::Standing) == bsp::Contents::Solid && !host_->game.noclip)
        host_->console.Warn("the player does not fit there");
    host_->Teleport(origin);
}

void Replay::ChooseEngine(DirectiveArguments& arguments) {
    const auto engine = static_cast<EngineKind>(arguments.Choice(kEngineNames));
    if (host_ && engine != options_.engine)
        arguments.Fail("it must come before any other command");
    options_.engine = engine;
}

Host& Replay::XashHost(const DirectiveArguments& arguments) {
    if (!TheHost().IsXash())
        arguments.Fail("only Xash3D has such events; start the script with @engine xash");
    return *host_;
}

void Replay::Look(DirectiveArguments& arguments) {
    XashHost(arguments).AddEngineEvents({arguments.Float(), arguments.Float(), 0, 0});
}

void Replay::Move(DirectiveArguments& arguments) {
    XashHost(arguments).AddEngineEvents({0, 0, arguments.Float(), arguments.Float()});
}

}  // namespace hli
