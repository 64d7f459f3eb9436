#include "controls/old_controls.hpp"
#include "controls/old_file.hpp"

namespace twinwake::legacy {
namespace {

using input::Key;

struct OldDefault {
    std::string_view action;
    std::string_view left;  ///< The first on the whole keyboard.
    std::string_view right; ///< The second.
};

/// Those that vary from one country's keyboard to another's.
// clang-format off
constexpr auto oldDefaults = std::to_array<OldDefault>({
    {"dive", "W"}, {"climb", "S"}, {"roll_left", "A"}, {"roll_right", "D"},
    {"faster", "E", "Period"}, {"slower", "Q", "Comma"}, {"fire"}, {"fire_missile", "F", "M"},
    {"arm_missile", "T"}, {"disarm_missile", "R", "K"}, {"ecm", "X", "L"},
    {"energy_bomb", "B", "O"}, {"front_view", "1", "7"}, {"rear_view", "2", "8"},
    {"left_view", "3", "9"}, {"right_view", "4", "0"}, {"next_view", "V"},
    {"thrust", "E", "Period"}, {"hover", "Q", "Comma"}, {"hyperspace", "H"},
    {"galactic_jump", "G"}, {"in_system_jump", "J"}, {"docking_computer", "C"}, {"escape_pod"},
    {"accelerate_time", "Z"}, {"pause", "P"}});
// clang-format on

bool hasOwnChoice(const TomlValue& entry, const OldDefault& usual) {
    return std::ranges::any_of(entry.isList() ? entry.elements() : std::vector{entry},
                               [&](const TomlValue& item) {
                                   const std::optional<Key> key = named<Key>(item.text());
                                   return key && variesByLayout(*key) &&
                                          nameOf(*key) != usual.left && nameOf(*key) != usual.right;
                               });
}

bool wasReboundByLabel(const std::optional<TomlValue>& settings) {
    const auto version = settings ? settings->find("version") : std::nullopt;
    if (!version || version->asNumber() != 1) return false;
    for (const std::string_view section : {"keyboard", "left_keys", "right_keys"})
        for (const OldDefault& usual : oldDefaults)
            if (const auto entry = entryIn(settings, section, usual.action))
                if (hasOwnChoice(*entry, usual)) return true;
    return false;
}

/// Where each label is. No two share a place, so no clash can come of it: a label that this
/// keyboard lacks stays where it is, or failing that takes the first place that is left.
Table<Key, std::optional<Key>> placesOfLabels(const input::Keycaps& keycaps) {
    Table<Key, std::optional<Key>> places;
    input::KeySet taken;
    const auto offer = [&](std::optional<Key> label, Key place) {
        if (!label || !variesByLayout(*label) || !variesByLayout(place)) return;
        if (places[*label] || taken.has(place)) return;
        places[*label] = place;
        taken.set(place);
    };
    for (const Key place : every<Key>)
        offer(named<Key>(labelOf(place, keycaps)), place);
    // SFML knew the French colon key by the slash above it.
    for (const Key place : every<Key>)
        if (keycaps[place] == ":") offer(Key::Slash, place);
    for (const Key label : every<Key>)
        offer(label, label);
    for (const Key label : every<Key>)
        for (const Key place : every<Key>)
            offer(label, place);
    return places;
}

} // namespace

std::optional<input::Bindings> oldKeysByPlace(const storage::DataFolder& data,
                                              input::Bindings bindings,
                                              const input::Keycaps& keycaps) {
    try {
        if (!wasReboundByLabel(salvagedIfThere(data.settings()))) return std::nullopt;
    } catch (const FileError&) {
        return std::nullopt; // The settings' own reader has named the mistake.
    }
    const auto places = placesOfLabels(keycaps);
    for (input::BindingSet& set : bindings)
        for (input::BindingList& list : set)
            for (input::Binding& binding : list)
                if (Key* key = std::get_if<Key>(&binding)) *key = places[*key].value_or(*key);
    return bindings;
}

} // namespace twinwake::legacy
