#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <random>
#include <string>

namespace twinwake::test {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
    do {
        path_ = fs::temp_directory_path() / ("twinwake-" + std::to_string(std::random_device{}()));
    } while (!fs::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(const fs::path& name, std::string_view bytes) const {
    fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << bytes;
    return file;
}

fs::path fixture(std::string_view name) {
    return fs::path{TWINWAKE_FIXTURES} / name;
}

fs::path projectFile(std::string_view name) {
    return fs::path{TWINWAKE_FIXTURES}.parent_path().parent_path() / name;
}

bool haveReference() {
    return std::getenv("TWINWAKE_SHARED") != nullptr;
}

fs::path reference(std::string_view name) {
    return fs::path{std::getenv("TWINWAKE_SHARED")} / "reference" / name;
}

} // namespace twinwake::test
