#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

// What the standard library cannot ask of the system.

namespace twinwake::disk {

[[nodiscard]] std::error_code lastError();

/// Returns once the bytes are on the disk, which they must be before a rename.
[[nodiscard]] std::error_code writeThrough(const std::filesystem::path& file,
                                           std::string_view bytes);

/// One try at a folder's lock, without waiting. The system frees it if the program dies.
class Lock {
public:
    explicit Lock(const std::filesystem::path& folder);
    ~Lock();
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;

    [[nodiscard]] bool held() const { return descriptor_ >= 0; }
    /// Someone else has it. Where there are no locks, as on some network drives, neither is true.
    [[nodiscard]] bool busy() const { return busy_; }

private:
    int descriptor_ = -1;
    bool busy_{};
};

} // namespace twinwake::disk
