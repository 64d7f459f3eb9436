#pragma once

#include "twinwake/input/options.hpp"
#include "twinwake/render/options.hpp"
#include "twinwake/render/palette.hpp"
#include "twinwake/storage/library.hpp"

#include <functional>
#include <span>

namespace twinwake::storage {

struct DisplaySettings {
    bool fullscreen = false;
    bool vsync = true;
    int frameLimit = 120; ///< Frames a second, when vsync is off.
    bool bloom = true;

    constexpr bool operator==(const DisplaySettings&) const = default;
};

/// Everything that a player can set. To add to it, add a member and its line in `listOf`: the
/// file and the settings screen both follow from that.
struct Settings {
    DisplaySettings display;
    render::Options picture;
    render::Split split = render::Split::Stacked;
    render::PaletteKind palette = render::PaletteKind::Normal;
    int volume = 80; ///< Per cent, as are the next two, which it scales.
    int musicVolume = 80;
    int effectsVolume = 90;
    bool importedShips = true;
    bool flightPrompts = true;
    bool wingmanFriendlyFire = false;
    input::Options controls;

    bool operator==(const Settings&) const = default;
};

/// One member of a particular Settings, seen as a whole number within a range.
struct Setting {
    enum class Kind : std::uint8_t { Switch, Number, Choice };

    std::string section; ///< In the file.
    std::string_view key;
    std::string_view title;
    std::string_view help;

    Kind kind{};
    int least{};
    int most{1};
    int step{1}; ///< On the screen; the file may hold any number in range.
    std::string_view unit;
    std::span<const std::string_view> choices;

    std::function<int()> get;
    std::function<void(int)> set;
};

/// All but the bindings, in the order of the file. The list refers into `settings`.
[[nodiscard]] std::vector<Setting> listOf(Settings& settings);

/// Never throws: whatever is wrong keeps its default, and adds to `faults` a message that names
/// its line.
[[nodiscard]] Settings parseSettings(std::string_view text, const std::filesystem::path& origin,
                                     std::vector<std::string>& faults);
[[nodiscard]] std::string formatSettings(Settings settings);

struct LoadedSettings {
    Settings settings;
    std::vector<std::string> faults;
};

/// The defaults, if there is no file yet.
[[nodiscard]] LoadedSettings loadSettings(const Library& library);

/// Throws FileError if the file cannot be written, or has a fault: someone is editing it, and
/// writing over it would lose what they meant.
/// Given `before`, it stores only what has changed since then, so that what another program has
/// stored meanwhile is kept.
void saveSettings(const Settings& settings, const Library& library,
                  const std::optional<Settings>& before = {});

/// The lines of the data folder's list of pads, as SDL spells them. Faults as for settings.
[[nodiscard]] std::vector<std::string> loadPadMappings(const DataFolder& data,
                                                       std::vector<std::string>& faults);

/// Adds a line to that list, in place of any for the same pad. Throws FileError.
void savePadMapping(const DataFolder& data, std::string_view mapping);

} // namespace twinwake::storage
