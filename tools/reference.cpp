#include "tools/reference.h"

#include "client/console/commands.h"
#include "common/rules/rule_table.h"

namespace hli {
namespace {

std::string Code(std::string_view text) {
    std::string code = "`";
    for (const char c : Trimmed(text))
        code += c == '|' ? "\\|" : std::string(1, c);
    return code + '`';
}

std::string ValuesOf(const SettingInfo& info) {
    if (info.IsChoice())
        return Code(info.unit);
    std::string unit(info.unit);
    if (info.IsText() || info.min == -kAny)
        return unit;
    const std::string min = NumberText(info.min).String();
    return unit + ", " + (info.max == kAny ? min + " or more" : min + " to " + NumberText(info.max).String());
}

bool IsNew(std::string_view name) { return StartsWith(name, "hli_"); }

std::string CvarTable(bool areNew) {
    std::string table = "| cvar | default | values | saved | meaning |\n| --- | --- | --- | --- | --- |\n";
    for (const SettingInfo& info : kSettings) {
        if (IsNew(info.name) == areNew)
            table += "| " + Code(info.name) + " | " + info.defaultText + " | " + ValuesOf(info) + " | " +
                     (info.archived ? "yes" : "no") + " | " + info.help + " |\n";
    }
    return table;
}

std::string RuleTable() {
    std::string table = "| cvar | default | values | meaning |\n| --- | --- | --- | --- |\n";
    for (const RuleInfo& info : kRules) {
        const std::string unit(info.unit);
        const std::string values =
            info.IsChoice()   ? Code(unit)
            : info.IsSwitch() ? unit
                              : unit + ", " + NumberText(info.min).String() + " to " + NumberText(info.max).String();
        table += "| " + Code(info.name) + " | " + info.defaultText + " | " + values + " | " + info.help + " |\n";
    }
    return table;
}

}  // namespace

std::string ReferencePage() {
    constexpr const char* kCommandHeader = "| command | meaning |\n| --- | --- |\n";
    std::string page =
        "# Cvars and commands\n\n"
        "This page is generated: `hlinput reference > docs/reference.md`.\n\n"
        "A number is held to its range when it is read, and to a million either way where none is given. A choice "
        "also\n"
        "goes by its number, counted from 0. The engine keeps the saved cvars in `config.cfg`. Write plain decimals:\n"
        "Xash3D reads `1e-3` as 1.\n\n"
        "## hlinput's cvars\n\n" +
        CvarTable(true) + "\n## Stock cvars\n\n" + CvarTable(false) + "\n## Commands\n\n" + kCommandHeader;
    for (const ConsoleCommand& command : ConsoleCommands())
        page += "| " + Code(command.name + (' ' + std::string(command.arguments))) + " | " + command.help + " |\n";
    page += std::string("\n## Buttons\n\nEach has its `-` command.\n\n") + kCommandHeader;
    for (const ButtonCommand& command : kButtonCommands)
        page += "| " + Code('+' + std::string(command.name)) + " | " + command.help + " |\n";
    return page +
           "\n## The server's cvars\n\n"
           "Each is a [rule](rules.md) for all players. The server's command `hli_player WHO SETTING VALUE` sets one "
           "for a\n"
           "single player.\n\n" +
           RuleTable();
}

}  // namespace hli
