#include "twinwake/storage/settings.hpp"

#include <fmt/format.h>

namespace twinwake::storage {
namespace {

struct Range {
    int least{}, most{}, step{};
    std::string_view unit;
};

class Lister {
public:
    std::vector<Setting> list;
    std::string section;

    template <class Value>
    void add(Value& value, std::string_view key, std::string_view title, std::string_view help,
             Range range = {0, 1, 1}) {
        Setting setting{.section = section,
                        .key = key,
                        .title = title,
                        .help = help,
                        .kind = std::is_same_v<Value, bool> ? Setting::Kind::Switch
                                                            : Setting::Kind::Number,
                        .least = range.least,
                        .most = range.most,
                        .step = range.step,
                        .unit = range.unit,
                        .get = [&value] { return static_cast<int>(value); },
                        .set = [&value](int number) { value = static_cast<Value>(number); }};
        if constexpr (std::is_enum_v<Value>) {
            setting.kind = Setting::Kind::Choice;
            setting.choices = allNames<Value>;
            setting.most = static_cast<int>(countOf<Value>) - 1;
        }
        list.push_back(std::move(setting));
    }
};

void listDisplay(Lister& to, DisplaySettings& display) {
    to.section = "display";
    to.add(display.fullscreen, "fullscreen", "Fullscreen",
           "Fill the screen, at its own resolution.");
    to.add(display.vsync, "vsync", "Vsync",
           "Draw in step with the display, so that nothing tears.");
    to.add(display.frameLimit, "frame_limit", "Frame limit",
           "Frames a second when vsync is off. The game's speed is the same at any rate.",
           {30, 360, 30, " fps"});
    to.add(display.bloom, "bloom", "Bloom",
           "Light spills softly round all that shines. Without it the picture is drawn faster.");
}

void listPicture(Lister& to, Settings& settings) {
    render::Options& picture = settings.picture;
    to.section = "picture";
    to.add(picture.look, "look", "Look", "Glowing lines, or lit and filled faces.");
    to.add(picture.outlines, "outlines", "Outlines", "In the solid look, draw the edges too.");
    to.add(picture.occlusion, "occlusion", "Dark hulls",
           "In the wire look, hulls hide what is behind them. Otherwise they are see-through.");
    to.add(settings.split, "split", "Split screen", "How two views share the window.");
    to.add(picture.fieldOfView, "field_of_view", "Field of view",
           "Degrees across the shorter side of a view. Wider shows more, but smaller.",
           {render::narrowestFieldOfView, render::widestFieldOfView, 5, "°"});
    to.add(picture.textPercent, "text_size", "Text size",
           "The size of menus and of the cockpit's words and dials, as far as there is room.",
           {80, 150, 10, "%"});
    to.add(settings.palette, "palette", "Colours",
           "The colour-blind palette does not depend on telling red from green.");
    to.add(picture.reduceFlashes, "reduce_flashes", "Reduce flashes",
           "No bright flashes when something is hit, and warnings do not throb.");
    to.add(picture.reduceMotion, "reduce_motion", "Reduce motion",
           "The camera does not shake, swing in a turn, or widen in a boost.");
    to.add(picture.flashingBars, "flashing_bars", "Flashing danger bars",
           "A dial that is in danger blinks, as well as changing colour.");
}

void listGame(Lister& to, Settings& settings) {
    to.section = "game";
    to.add(settings.volume, "volume", "Volume", "How loud every sound is.", {0, 100, 5, "%"});
    to.add(settings.musicVolume, "music_volume", "Music",
           "How loud the music is, within that volume.", {0, 100, 5, "%"});
    to.add(settings.effectsVolume, "effects_volume", "Effects",
           "How loud shots, engines, warnings and menus are, within that volume.",
           {0, 100, 5, "%"});
    to.add(settings.importedShips, "imported_ships", "Imported ships",
           "Draw ships with the shapes that you have imported, where there are any.");
    to.add(settings.flightPrompts, "flight_prompts", "Flight prompts",
           "In a career, the cockpit says what to do next and which control does it.");
    to.add(settings.wingmanFriendlyFire, "wingman_friendly_fire", "Wingman friendly fire",
           "In a career, the skipper and the wingman can hurt each other.");
}

void listDevices(Lister& to, input::Options& controls) {
    to.section = "devices";
    to.add(controls.mouseFlight, "mouse_flight", "Mouse flight",
           "This seat also steers towards the pointer, and the wheel sets its speed.");
}

void listSeat(Lister& to, Settings& settings, std::size_t seat) {
    input::Feel& feel = settings.controls.seats[seat];
    to.section = fmt::format("seat_{}", seat + 1);
    to.add(feel.steering, "steering", "Steering",
           "Simple goes where you point. Full rolls, pitches and yaws: pull back to climb.");
    to.add(settings.picture.viewpoints[seat], "camera", "Camera",
           "Fly from behind the ship, or from inside it.");
    to.add(feel.aimHelp, "aim_help", "Aim help",
           "Bends a near miss onto its mark, and keeps you from ramming.",
           {0, flight::fullAimHelp, 20, "%"});
    to.add(feel.invertPitch, "invert_pitch", "Invert pitch", "Swap up and down.");
    to.add(feel.invertRoll, "invert_roll", "Invert roll", "Swap left and right.");
    to.add(feel.sensitivity, "sensitivity", "Sensitivity",
           "How soon a stick, the mouse or direct keys reach the full rate of turn.",
           {30, 200, 10, "%"});
    to.add(feel.deadZone, "dead_zone", "Dead zone",
           "How far a stick moves before it counts. Raise it if the ship drifts.", {0, 50, 1, "%"});
    to.add(feel.rumble, "rumble", "Rumble", "How hard the pad shakes for hits, boosts and burns.",
           {0, 100, 20, "%"});
    to.add(feel.keyResponse, "key_response", "Key response",
           "Direct stops turning when you let go. Classic builds slowly, and drifts on.");
    to.add(feel.damping, "damping", "Classic damping",
           "With the classic response, a turn dies away by itself.");
    to.add(feel.autoRecentre, "auto_recentre", "Classic auto-recentre",
           "With the classic response, the opposite key stops a turn at once.");
    to.add(feel.selfLevelling, "self_levelling", "Self-levelling",
           "Over a planet, the ship comes level when you let go.");
}

} // namespace

std::vector<Setting> listOf(Settings& settings) {
    Lister lister;
    listDisplay(lister, settings.display);
    listPicture(lister, settings);
    listGame(lister, settings);
    listDevices(lister, settings.controls);
    for (std::size_t seat = 0; seat < flight::maxSeats; ++seat)
        listSeat(lister, settings, seat);
    return std::move(lister.list);
}

} // namespace twinwake::storage
