#include "twinwake/storage/profiles.hpp"

#include "json/json_codec.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/base/unicode.hpp"
#include "twinwake/files/folder.hpp"

namespace twinwake::storage {
namespace {

constexpr int profilesFormat = 1;
constexpr std::size_t largestProfilesFile = 512 * kilobyte;

/// A profile has the keys and limits that a seat has in the settings.
std::vector<Setting> firstSeatIn(Settings& settings) {
    std::vector<Setting> list = listOf(settings);
    std::erase_if(list, [](const Setting& setting) { return setting.section != "seat_1"; });
    return list;
}

int readSeatSetting(const JsonValue& in, const Setting& setting) {
    if (setting.kind == Setting::Kind::Switch) return in.flag() ? 1 : 0;
    if (setting.kind == Setting::Kind::Number) return in.within(setting.least, setting.most);
    const std::string given = in.text();
    for (std::size_t choice = 0; choice < setting.choices.size(); ++choice)
        if (sameName(setting.choices[choice], given)) return static_cast<int>(choice);
    throw in.error(fmt::format("\"{:.40}\" is not one of {}", given,
                               commaList(setting.choices, std::identity{})));
}

OrderedJson writeSeatSetting(const Setting& setting) {
    if (setting.kind == Setting::Kind::Switch) return setting.get() != 0;
    if (setting.kind == Setting::Kind::Number) return setting.get();
    return setting.choices[static_cast<std::size_t>(setting.get())];
}

input::BindingList readPadBindings(const JsonValue& in, input::Action action) {
    input::BindingList list;
    for (const JsonValue& spelt : in.elements(0, input::bindingsPerAction)) {
        const auto binding = input::bindingSpelt(spelt.text(), input::Scheme::Pad1);
        if (!binding || !suits(action, *binding))
            throw spelt.error(
                fmt::format("\"{:.40}\" is not a control that a pad has for this", spelt.text()));
        list.add(*binding);
    }
    return list;
}

/// Whatever is left out has its default, so that the file outlives a new setting or action.
SeatSettings readSeatSettings(const JsonValue& in) {
    Settings settings;
    for (const Setting& setting : firstSeatIn(settings))
        if (const auto given = in["controls"].find(setting.key))
            setting.set(readSeatSetting(*given, setting));
    SeatSettings own = seatSettingsIn(settings, 0);
    for (const input::Action action : every<input::Action>)
        if (const auto given = in["pad"].find(nameOf(action)))
            own.pad[action] = readPadBindings(*given, action);
    return own;
}

Profile readProfile(const JsonValue& in, const Profiles& others) {
    Profile profile{.name = in["name"].text(),
                    .colour = in["colour"].choice<Paint>(),
                    .handicap = in["handicap"].within(-game::mostHandicap, game::mostHandicap),
                    .settings = readSeatSettings(in)};
    if (const auto fault = faultInName(profile.name, others)) throw in["name"].error(*fault);
    if (const auto seat = in.find("seat"))
        profile.seat = static_cast<flight::SeatIndex>(seat->within<int>(1, flight::maxSeats) - 1);
    JsonReader{}.read(in["record"], profile.record);
    return profile;
}

OrderedJson writeProfile(const Profile& profile) {
    OrderedJson out{
        {"name", profile.name}, {"colour", nameOf(profile.colour)}, {"handicap", profile.handicap}};
    if (profile.seat) out["seat"] = *profile.seat + 1;
    Settings settings;
    putSeatSettings(settings, 0, profile.settings);
    for (const Setting& setting : firstSeatIn(settings))
        out["controls"][setting.key] = writeSeatSetting(setting);

    // Only what has been rebound, so that the rest follows the game's defaults.
    const SeatSettings usual;
    out["pad"] = OrderedJson::object();
    for (const input::Action action : every<input::Action>) {
        if (profile.settings.pad[action] == usual.pad[action]) continue;
        OrderedJson& list = out["pad"][nameOf(action)] = OrderedJson::array();
        for (const input::Binding& binding : profile.settings.pad[action])
            list.push_back(spell(binding));
    }
    out["record"] = JsonWriter{}.write(profile.record);
    return out;
}

} // namespace

SeatSettings seatSettingsIn(const Settings& settings, flight::SeatIndex seat) {
    return {settings.controls.seats[seat], settings.picture.viewpoints[seat],
            settings.controls.bindings[input::padScheme(seat)]};
}

void putSeatSettings(Settings& settings, flight::SeatIndex seat, const SeatSettings& own) {
    settings.controls.seats[seat] = own.feel;
    settings.picture.viewpoints[seat] = own.camera;
    settings.controls.bindings[input::padScheme(seat)] = own.pad;
}

std::optional<std::string> faultInName(std::string_view name, const Profiles& others) {
    const auto startsLetter = [](char byte) {
        return (static_cast<unsigned char>(byte) >> 6) != 2;
    };
    if (name.find_first_not_of(' ') == std::string_view::npos) return "a name cannot be blank";
    if (std::cmp_greater(std::ranges::count_if(name, startsLetter), longestProfileName))
        return fmt::format("a name has at most {} letters", longestProfileName);
    if (printable(name) != name) return "a name cannot hold control characters";
    for (const Profile& other : others)
        if (sameName(other.name, name)) return "there is already a " + other.name;
    return std::nullopt;
}

Profiles loadProfiles(const DataFolder& data) {
    const std::filesystem::path file = data.profiles();
    if (!isThere(file)) return {};
    const nlohmann::json document = parseJson(readFile(file, largestProfilesFile), file);
    const JsonValue in{document, file};
    in["format"].version(profilesFormat);
    Profiles profiles;
    for (const JsonValue& profile : in["profiles"].elements(0, mostProfiles))
        profiles.push_back(readProfile(profile, profiles));
    return profiles;
}

void saveProfiles(const Profiles& profiles, const DataFolder& data) {
    if (loadProfiles(data) == profiles) return;
    OrderedJson whole{{"format", profilesFormat}, {"profiles", OrderedJson::array()}};
    for (const Profile& profile : profiles)
        whole["profiles"].push_back(writeProfile(profile));
    writeFile(data.profiles(), whole.dump(2) + '\n');
}

} // namespace twinwake::storage
