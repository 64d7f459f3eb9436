#pragma once

#include <filesystem>
#include <string_view>

namespace twinwake::test {

/// A folder of its own for one test, removed afterwards.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Writes a file below the folder and returns its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

/// A file or folder under tests/fixtures/.
[[nodiscard]] std::filesystem::path fixture(std::string_view name);
/// One of the project's own, such as an example or a page of the docs.
[[nodiscard]] std::filesystem::path projectFile(std::string_view name);

/// Figures measured from other games are not part of the project. Tests that read them live in
/// tests/legacy/ and carry `* doctest::skip(!test::haveReference())`.
[[nodiscard]] bool haveReference();
[[nodiscard]] std::filesystem::path reference(std::string_view name);

} // namespace twinwake::test
