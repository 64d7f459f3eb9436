#include "disc.hpp"

#include "blueprint.hpp"
#include "model_terms.hpp"

namespace twinwake::legacy {
namespace {

constexpr std::size_t sectorBytes = 256;
constexpr std::size_t trackBytes = 10 * sectorBytes;
constexpr std::size_t entryBytes = 8;

/// A catalogue entry is in two halves: the name in the first sector and the rest in the second.
DiscFile fileAt(std::string_view side, std::size_t entry) {
    std::string letters{side.substr(entry, entryBytes)};
    for (char& letter : letters)
        letter = static_cast<char>(letter & 0x7F); // The top bit marks a locked file.
    const std::string name =
        letters.substr(7) + '.' + std::string{trimmed(std::string_view{letters}.substr(0, 7))};

    const std::string_view place = side.substr(sectorBytes + entry, entryBytes);
    const int highBits = byteAt(place, 6);
    const int length = wordAt(place, 4) | (highBits >> 4 & 3) << 16;
    const std::size_t start = (byteAt(place, 7) | (highBits & 3) << 8) * sectorBytes;
    return {lowerCase(name), wordAt(place, 0),
            std::string{side.substr(std::min(start, side.size()), length)}};
}

} // namespace

std::vector<DiscFile> filesOnDisc(std::string_view image, std::size_t sides) {
    std::vector<DiscFile> files;
    for (std::size_t number = 0; number < sides; ++number) {
        std::string side;
        for (std::size_t at = number * trackBytes; at < image.size(); at += sides * trackBytes)
            side += image.substr(at, trackBytes);
        if (side.size() < 2 * sectorBytes) continue;

        const std::size_t lastEntry = byteAt(side, sectorBytes + 5);
        if (lastEntry % entryBytes != 0) continue;
        for (std::size_t entry = entryBytes; entry <= lastEntry; entry += entryBytes)
            files.push_back(fileAt(side, entry));
    }
    return files;
}

} // namespace twinwake::legacy
