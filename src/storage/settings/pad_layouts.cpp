#include "settings/faults.hpp"
#include "twinwake/assets/assets.hpp"
#include "twinwake/storage/settings.hpp"

namespace twinwake::storage {
namespace {

using input::PadSource;

constexpr int padLayoutsVersion = 1;

/// "button 3", "+X", "-X" or "trigger Z".
PadSource sourceOf(const TomlValue& value) {
    const std::string text = value.text();
    for (std::uint8_t button = 0; button < input::maxPadButtons; ++button)
        if (sameName(text, "button " + std::to_string(button)))
            return {.kind = PadSource::Kind::Button, .button = button};
    for (const input::RawAxis axis : every<input::RawAxis>)
        for (const auto& [prefix, kind] :
             {std::pair{"+", PadSource::Kind::Positive}, std::pair{"-", PadSource::Kind::Negative},
              std::pair{"trigger ", PadSource::Kind::Trigger}})
            if (sameName(text, std::string{prefix}.append(nameOf(axis))))
                return {.kind = kind, .axis = axis};
    throw value.error(
        R"(must be "button 0" to "button 31", or "+", "-" or "trigger " before one of )" +
        choicesOf<input::RawAxis>());
}

/// What [all] says holds for every layout that does not say otherwise.
void readLayouts(const TomlValue& root, input::PadLayouts& layouts,
                 std::vector<std::string>& faults) {
    root.version(padLayoutsVersion);
    const auto read = [&root](std::string_view section, input::PadControl control, PadSource& to) {
        if (const auto table = root.find(section))
            if (const auto value = table->find(nameOf(control))) to = sourceOf(*value);
    };
    for (const input::PadDriver driver : every<input::PadDriver>)
        for (const input::PadControl control : every<input::PadControl>)
            for (const std::string_view section : {std::string_view{"all"}, nameOf(driver)})
                noting(faults, [&] { read(section, control, layouts[driver][control]); });
    noteUnknownKeys(root, faults);
}

} // namespace

const input::PadLayouts& builtInPadLayouts() {
    static const input::PadLayouts builtIn = [] {
        input::PadLayouts layouts;
        std::vector<std::string> faults;
        readLayouts(TomlValue::parse(assets::text("pads.toml"), "pads.toml"), layouts, faults);
        if (!faults.empty()) throw std::logic_error{faults.front()};
        return layouts;
    }();
    return builtIn;
}

input::PadLayouts loadPadLayouts(const DataFolder& data, std::vector<std::string>& faults) {
    input::PadLayouts layouts = builtInPadLayouts();
    const std::filesystem::path file = data.root / "pads.toml";
    if (isPresent(file))
        noting(faults, [&] {
            readLayouts(TomlValue::salvage(readFile(file, TomlValue::sizeLimit), file, faults),
                        layouts, faults);
        });
    return layouts;
}

} // namespace twinwake::storage
