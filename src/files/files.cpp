#include "twinwake/files/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace twinwake {
namespace {

namespace fs = std::filesystem;

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

/// Streams cannot ask for the bytes to be on the disk, which they must be before the rename.
std::error_code writeToDisk(const fs::path& file, std::string_view bytes) {
#ifdef _WIN32
    std::FILE* out = _wfopen(file.c_str(), L"wb");
    const auto reachDisk = [out] { return _commit(_fileno(out)) == 0; };
#else
    std::FILE* out = std::fopen(file.c_str(), "wb");
    const auto reachDisk = [out] { return fsync(fileno(out)) == 0; };
#endif
    if (out == nullptr) return lastSystemError();
    const bool written =
        (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), out) == bytes.size()) &&
        std::fflush(out) == 0 && reachDisk();
    const std::error_code error = written ? std::error_code{} : lastSystemError();
    return std::fclose(out) != 0 && written ? lastSystemError() : error;
}

std::error_code replaceWhole(const fs::path& file, std::string_view bytes) {
    // The random part keeps two copies of the game from writing into one draft.
    const fs::path draft =
        file.parent_path() / fmt::format(".draft-{:08x}", std::random_device{}());
    std::error_code error;
    if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);
    if (!error) error = writeToDisk(draft, bytes);
    if (!error) fs::rename(draft, file, error);
    std::error_code ignored;
    if (error) fs::remove(draft, ignored);
    return error;
}

std::error_code pourInto(const fs::path& stream, std::string_view bytes) {
    std::ofstream out{stream, std::ios::binary};
    out << bytes << std::flush;
    return out ? std::error_code{} : lastSystemError();
}

} // namespace

FileError::FileError(const fs::path& file, std::string_view cause)
    : std::runtime_error{printable(fmt::format("{}: {}", file.string(), cause))},
      reasonStart_{file.string().size() + 2} {}

FileError::FileError(const fs::path& file, std::string_view place, std::string_view cause)
    : FileError{file, fmt::format("{}: {}", place, cause)} {}

FileError::FileError(const fs::path& file, int line, std::string_view cause)
    : FileError{file, fmt::format("line {}", line), cause} {
    line_ = line;
}

FileError::FileError(const FileError& first, const std::string& more)
    : std::runtime_error{first.what() + more}, reasonStart_{first.reasonStart_},
      line_{first.line_} {}

std::string printable(std::string text) {
    const auto byte = [&text](std::size_t at) { return static_cast<unsigned char>(text[at]); };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool upperControl = byte(at) == 0xC2 && byte(at + 1) >= 0x80 && byte(at + 1) < 0xA0;
        if (upperControl) text[at + 1] = '?';
        if (upperControl || byte(at) < ' ' || byte(at) == 0x7F) text[at] = '?';
    }
    return text;
}

std::string readFile(const fs::path& file, std::size_t limit) {
    std::ifstream in{file, std::ios::binary};
    std::string bytes;
    std::array<char, 16 * kilobyte> chunk{};
    while (in.read(chunk.data(), chunk.size()) || in.gcount() > 0) {
        bytes.append(chunk.data(), static_cast<std::size_t>(in.gcount()));
        if (bytes.size() > limit)
            throw FileError{file, fmt::format("larger than the limit of {} kB", limit / kilobyte)};
    }
    if (!in.eof()) throw FileError{file, "cannot be read: " + lastSystemError().message()};
    return bytes;
}

void writeFile(const fs::path& file, std::string_view bytes) {
    // A rename would put a plain file in the place of a device, a pipe or a link.
    std::error_code absent;
    const fs::path behindLinks = fs::canonical(file, absent);
    const fs::path& target = absent ? file : behindLinks;
    const std::error_code error =
        fs::is_other(target, absent) ? pourInto(target, bytes) : replaceWhole(target, bytes);
    if (error) throw FileError{file, "cannot be written: " + error.message()};
}

} // namespace twinwake
