#include "settings/faults.hpp"
#include "settings/format.hpp"
#include "twinwake/storage/converters.hpp"
#include "twinwake/storage/settings.hpp"

#include <fmt/format.h>

namespace twinwake::storage {
namespace {

using input::Action;
using input::Scheme;

int valueOf(const Setting& setting, const TomlValue& value) {
    if (setting.kind == Setting::Kind::Switch) return value.flag() ? 1 : 0;
    if (setting.kind == Setting::Kind::Number)
        return static_cast<int>(value.integer(setting.least, setting.most));
    for (std::size_t index = 0; index < setting.choices.size(); ++index)
        if (sameName(setting.choices[index], value.text())) return static_cast<int>(index);
    throw value.error(fmt::format("must be {}", rangeOf(setting)));
}

input::BindingList bindingsOf(const TomlValue& value, input::Use use) {
    input::BindingList list;
    for (const TomlValue& item : value.isList() ? value.elements() : std::vector{value}) {
        const auto binding = input::bindingSpelt(item.text(), use.scheme);
        if (!binding)
            throw item.error(fmt::format("\"{}\" is not {}", item.text(),
                                         isPad(use.scheme) ? "a part of a pad" : "a key"));
        if (!suits(use.action, *binding)) throw item.error("shift cannot itself need shift");
        if (std::ranges::count(list, *binding) == 0 && !list.add(*binding))
            throw item.error(fmt::format("at most {} bindings", input::bindingsPerAction));
    }
    if (list.empty() && use.action == Action::Pause)
        throw value.error("needs a binding, or there is no way out of flight");
    return list;
}

struct Change {
    input::Use use;
    TomlValue source;
};

std::optional<std::string> clashOf(const input::Bindings& bindings, input::Use use) {
    for (const input::Binding& binding : bindings[use.scheme][use.action])
        if (const auto others = input::clashes(bindings, use, binding); !others.empty())
            return fmt::format("\"{}\" is also {}.{}", input::spell(binding),
                               nameOf(others[0].scheme), nameOf(others[0].action));
    return std::nullopt;
}

/// Going back to a default can clash with another change, so this repeats until none does.
void undoClashes(input::Bindings& bindings, std::vector<Change> changes,
                 std::vector<std::string>& faults) {
    const input::Bindings defaults = input::defaultBindings();
    const auto undone = [&](const Change& change) {
        const auto clash = clashOf(bindings, change.use);
        if (!clash) return false;
        faults.emplace_back(change.source.error(*clash).what());
        const auto [scheme, action] = change.use;
        bindings[scheme][action] = defaults[scheme][action];
        return true;
    };
    while (std::erase_if(changes, undone) != 0) {
    }
}

/// Finds entries, and looks for a section only when it changes: a search reads every key of the
/// file.
class Entries {
public:
    explicit Entries(TomlValue root) : root_{std::move(root)} {}

    std::optional<TomlValue> find(std::string_view section, std::string_view key) {
        if (section != section_) {
            table_ = root_.find(section);
            section_ = section;
        }
        return table_ ? table_->find(key) : std::nullopt;
    }

private:
    TomlValue root_;
    std::string section_;
    std::optional<TomlValue> table_;
};

void yieldSpareDefaults(const std::vector<Change>& changes, input::Bindings& bindings) {
    for (const Change& change : changes) {
        const input::BindingList chosen = bindings[change.use.scheme][change.use.action];
        for (const input::Binding& binding : chosen)
            for (const input::Use other : input::clashes(bindings, change.use, binding))
                if (isSpare(other.action) && std::ranges::count(changes, other, &Change::use) == 0)
                    unbind(bindings, other, binding);
    }
}

/// Version 1 knew only full steering, and its bindings and inversions were chosen for that.
void keepFormerSteering(const TomlValue& root, input::Options& controls) {
    if (const auto version = root.find("version"); version && version->asNumber() == 1)
        for (input::Feel& feel : controls.seats)
            feel.steering = input::Steering::Full;
}

void readBindings(const TomlValue& root, input::Bindings& bindings,
                  std::vector<std::string>& faults) {
    std::vector<Change> changes;
    Entries entries{root};
    const auto read = [&](Scheme scheme, Action action) {
        const auto value = entries.find(nameOf(scheme), nameOf(action));
        if (!value) return;
        const input::BindingList list = bindingsOf(*value, {scheme, action});
        if (list != bindings[scheme][action]) changes.push_back({{scheme, action}, *value});
        bindings[scheme][action] = list;
    };
    for (const Scheme scheme : every<Scheme>)
        for (const Action action : every<Action>)
            if (offers(scheme, action)) noting(faults, [&] { read(scheme, action); });
    yieldSpareDefaults(changes, bindings);
    undoClashes(bindings, std::move(changes), faults);
}

} // namespace

Settings parseSettings(std::string_view text, const std::filesystem::path& origin,
                       std::vector<std::string>& faults) {
    Settings settings;
    noting(faults, [&] {
        const TomlValue root = TomlValue::salvage(std::string{text}, origin, faults);
        noting(faults, [&] { root.version(settingsVersion); });
        noting(faults, [&] { keepFormerSteering(root, settings.controls); });
        Entries entries{root};
        for (const Setting& setting : listOf(settings))
            noting(faults, [&] {
                if (const auto value = entries.find(setting.section, setting.key))
                    setting.set(valueOf(setting, *value));
            });
        // Before motion had a setting of its own, fewer flashes meant no shake too.
        noting(faults, [&] {
            if (!entries.find("picture", "reduce_motion"))
                settings.picture.reduceMotion = settings.picture.reduceFlashes;
        });
        readBindings(root, settings.controls.bindings, faults);
        noteUnknownKeys(root, faults);
    });
    return settings;
}

LoadedSettings loadSettings(const Library& library) {
    LoadedSettings loaded;
    const std::filesystem::path file = library.data().settings();
    if (isPresent(file))
        noting(loaded.faults, [&] {
            loaded.settings =
                parseSettings(library.currentText(TextKind::Settings, file, TomlValue::sizeLimit),
                              file, loaded.faults);
        });
    return loaded;
}

} // namespace twinwake::storage
