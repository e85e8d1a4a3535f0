#include "server/core/map_keys.h"

#include <cstring>
#include <utility>

#include "common/movement/marks.h"
#include "common/rules/map_keys.h"
#include "common/text/words.h"
#include "server/core/zone_switches.h"

namespace hli::server {
namespace {

// It is followed by "STAYS|RULES|ANCHOR".
constexpr std::string_view kKeysMark = "hlinput keys ";

// An engine spawns each entity before it reads the next.
struct NotedKeys {
    struct Pair {
        ShortText key;
        ShortText value;
    };

    const abi::edict_t* entity = nullptr;
    std::array<Pair, 2 * kRuleCount> pairs;
    std::size_t count = 0;
    ShortText master;
} noted;

enum class Holder { World, Zone, SolidBrush, Other };

Holder HolderOf(const abi::edict_t& entity) {
    const std::string_view name = TextOf(entity.v.classname);
    if (name == kWorldClass)
        return Holder::World;
    if (!StartsWith(TextOf(entity.v.model), "*"))
        return Holder::Other;
    return name == kZoneClass                     ? Holder::Zone
           : entity.v.solid == abi::SOLID_TRIGGER ? Holder::Other
                                                  : Holder::SolidBrush;
}

Vec3 CentreOf(const abi::edict_t& entity) {
    const abi::entvars_t& vars = entity.v;
    if (!StartsWith(TextOf(vars.model), "*"))
        return LoadVector(vars.origin);
    const Vec3 middle = (LoadVector(vars.mins) + LoadVector(vars.maxs)) / 2.0;
    return LoadVector(vars.origin) + FromAngles(LoadAngles(vars.angles)) * middle;
}

struct ReadKeys : EntityKeys {
    bool startsOff = false;
};

ShortText ReadKey(Holder holder, std::string_view key, std::string_view value, ReadKeys& keys) {
    const bool isStay = SameIgnoringCase(key, kStayKey);
    const RuleInfo* info = FindRule(key);
    if (!info && !isStay && !SameIgnoringCase(key, kStartOffKey))
        return ShortText() << "there is no key " << key << "; hlinput.fgd lists them";
    if (!info && holder != Holder::Zone)
        return ShortText() << key << " works only on a " << kZoneClass;
    if (!info) {
        (isStay ? keys.stays : keys.startsOff) = value == "1";
        return value == "0" || value == "1" ? ShortText()
                                            : ShortText() << key << " cannot be \"" << value << "\": it takes 0 or 1";
    }
    if (holder != Holder::World && !SuitsAZone(info->id))
        return ShortText() << key << " works only on " << kWorldClass;
    if (holder == Holder::Other || (holder == Holder::SolidBrush && info->id != Rule::Climb))
        return ShortText() << key << " works only on " << kWorldClass
                           << (info->id == Rule::Climb ? ", a solid brush entity" : "") << " or a " << kZoneClass;
    return keys.Set(*info, value);
}

// The world's netname is its chapter's title.
abi::string_t& SpareString(abi::edict_t& entity) {
    return TextOf(entity.v.classname) == kWorldClass ? entity.v.target : entity.v.netname;
}

}  // namespace

ShortText MapsRules::Set(const RuleInfo& info, std::string_view text) {
    const bool isGravity = info.id == Rule::Gravity;
    const auto anchored = isGravity ? ParseAnchoredGravity(text) : std::nullopt;
    const auto value = anchored ? RuleValue{static_cast<float>(anchored->way)} : ParseRule(info, text);
    if (!value)
        return RuleProblem(info, text) << (isGravity ? ", where an entity's name can stand for the point" : "");
    rules.Set(info.id, *value);
    if (isGravity)
        anchorName = ShortText() << (anchored ? anchored->name : "");
    return RuleRangeWarning(info, text);
}

bool MapsRules::FindAnchor() {
    if (anchorName.View().empty())
        return true;
    anchor_ = FindNamed(anchorName.CString());
    if (!anchor_) {
        rules.Clear(Rule::Gravity);
        return false;
    }
    anchorSerial_ = anchor_->serialnumber;
    FollowAnchor();
    return true;
}

bool MapsRules::FollowAnchor() {
    if (!anchor_ || !IsStillThere(*anchor_, anchorSerial_))
        return false;
    RuleValue gravity = rules.ValueOf(Rule::Gravity);
    const auto before = gravity.vector;
    // Whole units keep physinfo short.
    StoreVector(glm::round(CentreOf(*anchor_)), gravity.vector.data());
    if (gravity.vector == before)
        return false;
    rules.Set(Rule::Gravity, gravity);
    return true;
}

void NoteKey(const abi::edict_t& entity, const abi::KeyValueData& pair) {
    // An entity that is left out of this kind of game is never spawned, and the next one may get its edict.
    if (noted.entity != &entity || !pair.szClassName) {
        noted.entity = &entity;
        noted.count = 0;
        noted.master = {};
    }
    const std::string_view key = Trimmed(pair.szKeyName ? pair.szKeyName : "");
    const std::string_view value = Trimmed(pair.szValue ? pair.szValue : "");
    if (key == "master")
        noted.master = ShortText() << value;
    // An editor may write every key of its FGD, and leaves those that are not set empty.
    if (StartsWithIgnoringCase(key, kKeyPrefix) && !value.empty() && noted.count < noted.pairs.size())
        noted.pairs[noted.count++] = {ShortText() << key, ShortText() << value};
}

bool KeepKeys(abi::edict_t& entity) {
    if (noted.entity != &entity || noted.count == 0)
        return false;
    noted.entity = nullptr;
    const Holder holder = HolderOf(entity);
    ReadKeys keys;
    for (std::size_t index = 0; index < noted.count; ++index) {
        const auto& [key, value] = noted.pairs[index];
        if (const ShortText problem = ReadKey(holder, key.View(), value.View(), keys); !problem.View().empty())
            Report(Described(entity).View(), problem.View());
    }
    if (keys.rules.IsEmpty())
        return false;
    if (holder == Holder::SolidBrush) {
        if (keys.rules.ValueOf(Rule::Climb).number == 0)
            entity.v.sequence = WithMark(entity.v.sequence, Mark::Unclimbable);
        return false;
    }
    entity.v.noise3 =
        AllocJoined({kKeysMark, keys.stays ? "1|" : "0|", keys.rules.Text().View(), "|", keys.anchorName.View()});
    if (holder != Holder::Zone)
        return false;
    if (keys.startsOff && entity.v.targetname == 0)
        Report(Described(entity).View(), "it starts off, and has no name by which to switch it on");
    AddSwitches(entity, keys.startsOff, noted.master);
    return true;
}

std::optional<EntityKeys> KeptKeys(const abi::edict_t& entity) {
    std::string_view text = TextOf(entity.v.noise3);
    if (!StartsWith(text, kKeysMark))
        return std::nullopt;
    text.remove_prefix(kKeysMark.size());
    const auto takePart = [&] {
        const std::string_view part = FirstOf(text, text.find('|'));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
        return part;
    };
    EntityKeys keys;
    keys.stays = takePart() == "1";
    keys.rules = SomeRules(takePart());
    keys.anchorName << text;
    return keys;
}

void MoveKeysForSave(abi::edict_t& entity) {
    if (StartsWith(TextOf(entity.v.noise3), kKeysMark) && SpareString(entity) == 0)
        std::swap(entity.v.noise3, SpareString(entity));
}

void MoveKeysBack(abi::edict_t& entity) {
    if (StartsWith(TextOf(SpareString(entity)), kKeysMark))
        entity.v.noise3 = std::exchange(SpareString(entity), 0);
}

ShortText Described(const abi::edict_t& entity) {
    ShortText text = ShortText() << TextOf(entity.v.classname);
    if (text.View() == kWorldClass)
        return text;
    if (entity.v.targetname != 0)
        text << " \"" << TextOf(entity.v.targetname) << '"';
    const Vec3 centre = glm::round(CentreOf(entity));
    return text << " at " << centre.x << ' ' << centre.y << ' ' << centre.z;
}

void Report(std::string_view where, std::string_view problem) {
    Engine().pfnServerPrint((ShortText() << "hlinput: " << where << ": ").CString());
    Print(ShortText() << problem);
}

}  // namespace hli::server
