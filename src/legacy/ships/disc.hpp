#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace twinwake::legacy {

struct DiscFile {
    std::string name; ///< Directory, dot and name, in lower case: "d.moa".
    int loadAddress{};
    std::string bytes;
};

/// The files on an Acorn DFS disc image, in catalogue order, side 0 first. Images are often cut
/// short after the last byte in use, so whatever is missing is simply left out.
[[nodiscard]] std::vector<DiscFile> filesOnDisc(std::string_view image, std::size_t sides);

} // namespace twinwake::legacy
