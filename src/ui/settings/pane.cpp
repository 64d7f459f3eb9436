#include "settings/pane.hpp"

#include "common/services.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {
namespace {

using storage::Setting;

std::string shownValue(const Setting& setting) {
    const int value = setting.get();
    if (setting.kind == Setting::Kind::Switch) return value != 0 ? "On" : "Off";
    if (setting.kind == Setting::Kind::Number) return fmt::format("{}{}", value, setting.unit);
    return capitalised(setting.choices[static_cast<std::size_t>(value)]);
}

/// A number stops at its ends, so that a held key cannot take the volume from nothing to full.
void stepSetting(const Setting& setting, int by) {
    const int next = setting.get() + by * setting.step;
    const int count = setting.most + 1;
    setting.set(setting.kind == Setting::Kind::Number
                    ? std::clamp(next, setting.least, setting.most)
                    : (next + count) % count);
}

} // namespace

MenuRows settingRows(storage::Settings& settings, std::string_view section) {
    MenuRows rows;
    for (const Setting& setting : listOf(settings))
        if (setting.section == section)
            rows.push_back({.label = std::string{setting.title},
                            .value = shownValue(setting),
                            .help = std::string{setting.help},
                            .step = [setting](int by) { stepSetting(setting, by); }});
    return rows;
}

void drawNote(const Canvas& canvas, const Frame& frame, const Rect& area, std::string_view caption,
              std::string_view words) {
    canvas.paragraph(
        drawPanel(canvas, area, caption).inset(4, 6), words,
        {.colour = canvas.palette().text, .size = 13 * std::min(frame.textScale(), 1.2F)});
}

} // namespace twinwake::ui
