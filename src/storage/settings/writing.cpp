#include "settings/format.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/files/folder.hpp"

#include <fmt/format.h>

namespace twinwake::storage {
namespace {

constexpr std::string_view preamble =
    R"(# Twinwake's settings. Change them in the game, or here while it is closed. Anything left out
# takes its default. The game rewrites this file when a setting changes, unless it has a mistake.
)";

constexpr std::string_view bindingsPreamble = R"(
# Bindings: up to two for each action, or [] for none. [keyboard] is for a player who has it all,
# and [left_keys] and [right_keys] for two who share it. [pad_1] is for seat 1's pad, where
# "shift+up" means up while that seat's shift button is held. docs/controls.md lists the names.
)";

std::string spelling(const Setting& setting, int value) {
    if (setting.kind == Setting::Kind::Switch) return value != 0 ? "true" : "false";
    if (setting.kind == Setting::Kind::Number) return std::to_string(value);
    return fmt::format("\"{}\"", setting.choices[static_cast<std::size_t>(value)]);
}

std::string formatBindings(input::Scheme scheme, const input::BindingSet& set) {
    std::string text = fmt::format("\n[{}]\n", nameOf(scheme));
    for (const input::Action action : every<input::Action>) {
        if (!offers(scheme, action)) continue;
        const std::string list = commaList(set[action], [](const input::Binding& binding) {
            return fmt::format("\"{}\"", input::spell(binding));
        });
        text += fmt::format("{} = [{}]\n", nameOf(action), list);
    }
    return text;
}

/// `ours`, but with `theirs` for whatever we have not changed since `before`.
Settings merged(Settings before, Settings ours, Settings theirs) {
    const std::vector<Setting> was = listOf(before);
    const std::vector<Setting> mine = listOf(ours);
    const std::vector<Setting> other = listOf(theirs);
    for (std::size_t index = 0; index < mine.size(); ++index)
        if (mine[index].get() == was[index].get()) mine[index].set(other[index].get());

    Settings both = ours;
    for (const input::Scheme scheme : every<input::Scheme>)
        for (const input::Action action : every<input::Action>)
            if (auto& list = both.controls.bindings[scheme][action];
                list == before.controls.bindings[scheme][action])
                list = theirs.controls.bindings[scheme][action];
    // The two may have given one key to different actions.
    std::vector<std::string> clashes;
    static_cast<void>(parseSettings(formatSettings(both), {}, clashes));
    return clashes.empty() ? both : ours;
}

} // namespace

std::string rangeOf(const Setting& setting) {
    if (setting.kind == Setting::Kind::Number)
        return fmt::format("{} to {}{}", setting.least, setting.most, setting.unit);
    std::string list = spelling(setting, 0);
    for (int value = 1; value <= setting.most; ++value)
        list += (value == setting.most ? " or " : ", ") + spelling(setting, value);
    return list;
}

std::string formatSettings(Settings settings) {
    std::string text = fmt::format("{}version = {}\n", preamble, settingsVersion);
    std::string section;
    for (const Setting& setting : listOf(settings)) {
        if (setting.section != section) text += fmt::format("\n[{}]\n", setting.section);
        section = setting.section;
        text += fmt::format("# {}\n", setting.help);
        if (setting.kind != Setting::Kind::Switch) text += fmt::format("# {}\n", rangeOf(setting));
        text += fmt::format("{} = {}\n", setting.key, spelling(setting, setting.get()));
    }
    text += bindingsPreamble;
    for (const input::Scheme scheme : every<input::Scheme>)
        text += formatBindings(scheme, settings.controls.bindings[scheme]);
    return text;
}

void saveSettings(const Settings& settings, const Library& library,
                  const std::optional<Settings>& before) {
    const std::filesystem::path file = library.data().settings();
    const LockedFolder folder{library.data().root};
    const LoadedSettings stored = loadSettings(library);
    if (!stored.faults.empty())
        throw FileError{file, "has a mistake in it, so it is left as it is"};
    const bool shared = before && isThere(file);
    folder.write(
        {{file.filename(),
          formatSettings(shared ? merged(*before, settings, stored.settings) : settings)}});
}

} // namespace twinwake::storage
