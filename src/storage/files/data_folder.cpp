#include "elite/storage/data_folder.hpp"

#include <cstdlib>

namespace elite::storage {
namespace {

std::filesystem::path fromEnvironment(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

} // namespace

DataFolder DataFolder::standard() {
#if defined(_WIN32)
    return {fromEnvironment("APPDATA") / "elite"};
#elif defined(__APPLE__)
    return {fromEnvironment("HOME") / "Library/Application Support/elite"};
#else
    const auto chosen = fromEnvironment("XDG_DATA_HOME");
    return {(chosen.empty() ? fromEnvironment("HOME") / ".local/share" : chosen) / "elite"};
#endif
}

} // namespace elite::storage
