#include "twinwake/storage/data_folder.hpp"

#include <cstdlib>

namespace twinwake::storage {
namespace {

std::filesystem::path fromEnvironment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

} // namespace

DataFolder DataFolder::standard() {
#if defined(_WIN32)
    return {fromEnvironment("APPDATA") / "twinwake"};
#elif defined(__APPLE__)
    return {fromEnvironment("HOME") / "Library/Application Support/twinwake"};
#else
    // The specification says that a relative path is to be ignored.
    const auto chosen = fromEnvironment("XDG_DATA_HOME");
    return {(chosen.is_absolute() ? chosen : fromEnvironment("HOME") / ".local/share") /
            "twinwake"};
#endif
}

} // namespace twinwake::storage
