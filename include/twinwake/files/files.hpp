#pragma once

#include "twinwake/base/unicode.hpp"

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace twinwake {

/// A refusal that names the file, the place in it and the cause: "a.toml: line 3: unknown key".
/// What it quotes from a file can be printed safely, because control codes are spelt out.
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& file, std::string_view cause);
    FileError(const std::filesystem::path& file, std::string_view place, std::string_view cause);
    FileError(const std::filesystem::path& file, int line, std::string_view cause);

    [[nodiscard]] std::string_view file() const { return {what(), reasonStart_ - 2}; }
    [[nodiscard]] int line() const { return line_; } ///< 0 if it has none.
    /// The place and the cause, for where the file is already named.
    [[nodiscard]] std::string_view reason() const { return what() + reasonStart_; }

protected:
    /// `first`, and then more lines.
    FileError(const FileError& first, const std::string& more);

private:
    std::size_t reasonStart_{};
    int line_{};
};

inline constexpr std::size_t kilobyte = 1024;
inline constexpr std::size_t megabyte = 1024 * kilobyte;

/// The whole of a file. Throws FileError if it cannot be read or is larger than `limit` bytes.
[[nodiscard]] std::string readFile(const std::filesystem::path& file, std::size_t limit);

/// Replaces a file all at once, making its folder if need be. Whatever goes wrong, even a kill or
/// a full disk, the old contents stay whole. A link is followed, and a device or a pipe is written
/// into. Throws FileError.
void writeFile(const std::filesystem::path& file, std::string_view bytes);

} // namespace twinwake
