#include "twinwake/storage/online_options.hpp"

#include "json/json_codec.hpp"

namespace twinwake::storage {
namespace {

constexpr int onlineFormat = 1;

} // namespace

void OnlineOptions::remember(const std::string& address) {
    std::erase(recent, address);
    recent.insert(recent.begin(), address);
    recent.resize(std::min(recent.size(), mostRecent));
}

OnlineOptions loadOnlineOptions(const DataFolder& data) {
    const std::filesystem::path file = data.online();
    OnlineOptions options;
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return options;
    const nlohmann::json document = parseJson(readFile(file, 16 * kilobyte), file);
    const JsonValue in{document, file};
    in["format"].version(onlineFormat);
    JsonReader{}.read(in, options);
    return options;
}

void saveOnlineOptions(const OnlineOptions& options, const DataFolder& data) {
    if (loadOnlineOptions(data) == options) return;
    OrderedJson whole{{"format", onlineFormat}};
    whole.update(JsonWriter{}.write(options));
    writeFile(data.online(), whole.dump(2) + '\n');
}

} // namespace twinwake::storage
