#include "tools/gamedata/fgd.h"

#include <vector>

#include "common/rules/map_keys.h"
#include "common/rules/rules.h"
#include "common/text/words.h"

namespace hli::gamedata {
namespace {

using Choices = std::vector<std::pair<std::string, std::string>>;

// Every default is empty, so that an entity has only the rules that its mapper chose.
std::string Key(const std::string& name, const std::string& help, const Choices& choices) {
    std::string text =
        "\t" + name + (choices.empty() ? "(string)" : "(choices)") + " : \"" + name + R"(" : "" : ")" + help + '"';
    if (choices.empty())
        return text + '\n';
    text += " =\n\t[\n\t\t\"\" : \"not set\"\n";
    for (const auto& [value, caption] : choices)
        text.append("\t\t\"").append(value).append("\" : \"").append(caption).append("\"\n");
    return text + "\t]\n";
}

Choices NoAndYes() { return {{"0", "no"}, {"1", "yes"}}; }

std::string RuleKey(const RuleInfo& info) {
    std::string help = std::string(info.help) + '.';
    Choices choices;
    if (info.id == Rule::Gravity) {
        help +=
            " Type X Y Z, or to or from and an entity's name. It needs hli_force wall, and hli_climb 0 to lift a "
            "player off the floor.";
        choices = {{"down", "down"}, {"0 0 1", "0 0 1 (up)"}, {"1 0 0", "1 0 0 (east)"}, {"surface", "surface"}};
    } else if (info.id == Rule::Allow) {
        choices = {{"0", "only standard"}, {"2", "flight"}, {"4", "wall walking"}, {"6", "both"}};
    } else if (info.IsSwitch()) {
        choices = NoAndYes();
    } else if (info.IsChoice()) {
        for (int index = 0; !ChoiceName(info.unit, index).empty(); ++index)
            choices.emplace_back(ChoiceName(info.unit, index), ChoiceName(info.unit, index));
    } else {
        help += (ShortText() << " (" << info.unit << ", " << double{info.min} << " to " << double{info.max}
                             << ", usually " << info.defaultText << ')')
                    .View();
    }
    return Key(info.name, help, choices);
}

std::string BaseClass(const std::string& name, const std::string& keys) {
    return "@BaseClass = " + name + "\n[\n" + keys + "]\n\n";
}

// An editor replaces a class that it has already, so these repeat the keys that the stock game reads.
constexpr char kStockClasses[] = R"fgd(@SolidClass base(HliRules, HliWorld) = worldspawn : "The whole map"
[
	message(string) : "Title of the map"
	skyname(string) : "Name of the sky's pictures"
	sounds(integer) : "CD track" : 1
	light(integer) : "Least light"
	WaveHeight(string) : "Height of waves"
	MaxRange(string) : "Farthest distance drawn" : "4096"
	chaptertitle(string) : "Chapter's title, from titles.txt"
	startdark(choices) : "Fade in" : 0 = [ 0 : "no" 1 : "yes" ]
	gametitle(choices) : "Show the game's title" : 0 = [ 0 : "no" 1 : "yes" ]
	newunit(choices) : "Forget earlier levels" : 0 = [ 0 : "no" 1 : "yes" ]
	mapteams(string) : "Teams, between semicolons"
	defaultteam(choices) : "New players join" : 0 = [ 0 : "the smallest team" 1 : "the first team" ]
]

@SolidClass base(HliRules, HliZone) = trigger_multiple : "Fires at each touch, or is a zone of hlinput's rules"
[
	targetname(target_source) : "Name" : "" : "Firing this name switches a zone on, off or over."
	master(string) : "Master" : "" : "A zone holds only while this multisource or game_team_master allows."
	target(target_destination) : "Target to fire"
	killtarget(target_destination) : "Target to remove"
	delay(string) : "Seconds before it fires" : "0"
	wait(string) : "Seconds before it can fire again" : "10"
	message(string) : "Message to show"
	spawnflags(flags) = [ 1 : "Monsters fire it" : 0 2 : "Players do not fire it" : 0 4 : "Crates fire it" : 0 ]
]

@SolidClass base(HliBrush) = func_wall : "A solid brush"
[
	targetname(target_source) : "Name"
	globalname(string) : "Name across levels"
	rendermode(choices) : "Render mode" : 0 = [ 0 : "normal" 1 : "colour" 2 : "texture" 3 : "glow" 4 : "solid" 5 : "additive" ]
	renderamt(integer) : "Opacity, up to 255"
	rendercolor(color255) : "Render colour" : "0 0 0"
	renderfx(integer) : "Render effect" : 0
	_minlight(string) : "Least light"
	zhlt_lightflags(integer) : "Compiler's light flags, where 2 casts a shadow" : 0
	spawnflags(flags) = [ 2048 : "Not in deathmatch" : 0 ]
]
)fgd";

}  // namespace

std::string Fgd() {
    std::string everywhere;
    std::string onWorld;
    for (const RuleInfo& info : kRules)
        (SuitsAZone(info.id) ? everywhere : onWorld) += RuleKey(info);
    return "// hlinput's keys, for J.A.C.K. and TrenchBroom. Load this file after your game's own.\n"
           "// To offer hli_climb on another brush entity, add HliBrush to the base() of its class.\n\n" +
           BaseClass("HliRules", everywhere) + BaseClass("HliWorld", onWorld) +
           BaseClass("HliZone", Key(kStayKey, "The zone's rules stay with a player who has left it.", NoAndYes()) +
                                    Key(kStartOffKey, "The zone is off until its name is fired.", NoAndYes())) +
           BaseClass("HliBrush", Key(InfoOf(Rule::Climb).name, "0 makes this brush unclimbable.", NoAndYes())) +
           kStockClasses;
}

}  // namespace hli::gamedata
