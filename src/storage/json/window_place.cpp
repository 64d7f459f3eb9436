#include "twinwake/storage/window_place.hpp"

#include "json/json_reader.hpp"

namespace twinwake::storage {
namespace {

constexpr int windowFormat = 1;

std::filesystem::path windowFile(const DataFolder& data) {
    return data.root / "window.json";
}

} // namespace

std::optional<WindowPlace> loadWindowPlace(const DataFolder& data) {
    const std::filesystem::path file = windowFile(data);
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return std::nullopt;
    const nlohmann::json document = parseJson(readFile(file, 4 * kilobyte), file);
    const JsonValue in{document, file};
    in["format"].version(windowFormat);
    constexpr int most = WindowPlace::longestSide;
    return WindowPlace{.monitor = in["monitor"].text(),
                       .offset = {in["x"].within(-most, most), in["y"].within(-most, most)},
                       .size = {in["width"].within(1, most), in["height"].within(1, most)},
                       .maximised = in["maximised"].flag()};
}

void saveWindowPlace(const WindowPlace& place, const DataFolder& data) {
    const nlohmann::ordered_json whole{{"format", windowFormat},      {"monitor", place.monitor},
                                       {"x", place.offset.x},         {"y", place.offset.y},
                                       {"width", place.size.x},       {"height", place.size.y},
                                       {"maximised", place.maximised}};
    // X11 does not promise that a monitor's name is UTF-8.
    constexpr auto leniently = nlohmann::json::error_handler_t::replace;
    writeFile(windowFile(data), whole.dump(2, ' ', false, leniently) + '\n');
}

} // namespace twinwake::storage
