#include "twinwake/files/files.hpp"

#include "disk.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>

namespace twinwake {

FileError::FileError(const std::filesystem::path& file, std::string_view cause)
    : std::runtime_error{printable(fmt::format("{}: {}", file.string(), cause))},
      reasonStart_{printable(file.string()).size() + 2} {}

FileError::FileError(const std::filesystem::path& file, std::string_view place,
                     std::string_view cause)
    : FileError{file, fmt::format("{}: {}", place, cause)} {}

FileError::FileError(const std::filesystem::path& file, int line, std::string_view cause)
    : FileError{file, fmt::format("line {}", line), cause} {
    line_ = line;
}

FileError::FileError(const FileError& first, const std::string& more)
    : std::runtime_error{first.what() + more}, reasonStart_{first.reasonStart_},
      line_{first.line_} {}

std::string readFile(const std::filesystem::path& file, std::size_t limit) {
    std::ifstream in{file, std::ios::binary};
    std::string bytes;
    std::array<char, 16 * kilobyte> chunk{};
    while (in.read(chunk.data(), chunk.size()) || in.gcount() > 0) {
        const auto count = static_cast<std::size_t>(in.gcount());
        if (bytes.size() + count > limit)
            throw FileError{file, fmt::format("larger than the limit of {} kB", limit / kilobyte)};
        bytes.append(chunk.data(), count);
    }
    if (!in.eof()) throw FileError{file, "cannot be read: " + disk::lastError().message()};
    return bytes;
}

} // namespace twinwake
