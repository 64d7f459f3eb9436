#include "settings/faults.hpp"
#include "twinwake/base/text.hpp"
#include "twinwake/files/folder.hpp"
#include "twinwake/storage/settings.hpp"

namespace twinwake::storage {
namespace {

std::string padListIn(const DataFolder& data) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string text = isPresent(data.pads()) ? readFile(data.pads(), 4 * megabyte) : "";
    if (text.starts_with(byteOrderMark)) text.erase(0, byteOrderMark.size());
    return text;
}

std::string guidIn(std::string_view mapping) {
    return lowerCase(trimmed(mapping.substr(0, mapping.find(','))));
}

} // namespace

std::vector<std::string> loadPadMappings(const DataFolder& data, std::vector<std::string>& faults) {
    constexpr std::size_t mostNamed = 20;
    std::vector<std::string> mappings;
    noting(faults, [&] {
        const std::string text = padListIn(data);
        int number = 0;
        for (const std::string_view written : linesOf(text)) {
            ++number;
            const std::string_view line = trimmed(written);
            if (line.empty() || line.starts_with('#')) continue;
            if (std::ranges::count(line, ',') >= 2 && line.find(':') != std::string_view::npos)
                mappings.emplace_back(line);
            else if (faults.size() < mostNamed)
                faults.emplace_back(FileError{
                    data.pads(), number,
                    "must be a GUID, a name and controls such as a:b0, with commas between"}
                                        .what());
        }
    });
    return mappings;
}

void savePadMapping(const DataFolder& data, std::string_view mapping) {
    const LockedFolder folder{data.root};
    const std::string before = padListIn(data);
    std::string text;
    for (const std::string_view line : linesOf(trimmed(before)))
        if (!before.empty() && guidIn(line) != guidIn(mapping)) text.append(line) += '\n';
    folder.write({{data.pads().filename(), text.append(mapping) + '\n'}});
}

} // namespace twinwake::storage
