#include "switches.hpp"

#include "twinwake/base/text.hpp"
#include "words.hpp"

#include <fmt/format.h>

namespace twinwake::packs {
namespace {

constexpr int switchesVersion = 1;
constexpr std::string_view switchesName = "switches.toml";

} // namespace

std::set<std::string> readSwitchedOff(const std::filesystem::path& installed) {
    const std::filesystem::path file = installed / switchesName;
    std::set<std::string> ids;
    std::error_code unreachable;
    if (!std::filesystem::is_regular_file(file, unreachable)) return ids;
    const TomlValue root = TomlValue::parse(readFile(file, TomlValue::sizeLimit), file);
    root.version(switchesVersion);
    if (const auto off = root.find("off"))
        for (const TomlValue& id : off->elements())
            ids.insert(checkedId(id.text(), id, true));
    root.refuseUnknownKeys();
    return ids;
}

void writeSwitchedOff(const std::filesystem::path& installed, const std::set<std::string>& ids) {
    const auto inQuotes = [](const std::string& id) { return '"' + id + '"'; };
    writeFile(installed / switchesName,
              fmt::format("version = {}\noff = [{}]\n", switchesVersion, commaList(ids, inQuotes)));
}

} // namespace twinwake::packs
