#include "disk.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdio>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace twinwake::disk {

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeThrough(const std::filesystem::path& file, std::string_view bytes) {
#ifdef _WIN32
    std::FILE* out = _wfopen(file.c_str(), L"wb");
    const auto reachDisk = [out] { return _commit(_fileno(out)) == 0; };
#else
    std::FILE* out = std::fopen(file.c_str(), "wb");
    const auto reachDisk = [out] { return fsync(fileno(out)) == 0; };
#endif
    if (out == nullptr) return lastError();
    const bool written =
        (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), out) == bytes.size()) &&
        std::fflush(out) == 0 && reachDisk();
    const std::error_code error = written ? std::error_code{} : lastError();
    return std::fclose(out) != 0 && written ? lastError() : error;
}

#ifdef _WIN32

Lock::Lock(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / ".lock";
    // A holder that is just letting go refuses the first try, and is gone before it can be seen.
    for (int tries = 0; tries < 2 && !held() && !busy_; ++tries) {
        descriptor_ = _wsopen(file.c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY | _O_NOINHERIT,
                              _SH_DENYRW, _S_IREAD | _S_IWRITE);
        busy_ = !held() && (_waccess(file.c_str(), 0) == 0 || errno != ENOENT);
    }
}

Lock::~Lock() {
    if (held()) _close(descriptor_);
}

#else

Lock::Lock(const std::filesystem::path& folder)
    : descriptor_{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)} {
    if (descriptor_ < 0 || flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
    busy_ = errno == EWOULDBLOCK;
    close(descriptor_);
    descriptor_ = -1;
}

Lock::~Lock() {
    if (held()) close(descriptor_);
}

#endif

} // namespace twinwake::disk
