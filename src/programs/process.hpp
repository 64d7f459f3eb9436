#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace twinwake::programs {

/// Another program, joined to this one by its standard input and output. Its errors go to ours.
/// Neither writing nor reading can hang.
class Process {
public:
    /// Throws std::system_error if it cannot be started. `grace` is for the destructor.
    Process(const std::vector<std::string>& words, std::chrono::milliseconds grace);
    /// Closes its input, gives it time to end, and then kills it and whatever it started.
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Takes from `bytes` as much as the program has room for. All, if it has closed its input.
    void write(std::string& bytes);
    /// Adds what it has written, waiting up to `wait` for some. False once there can be no more.
    bool read(std::string& bytes, std::chrono::milliseconds wait);
    /// "exited with status 3", if it has ended or does so within `wait`.
    [[nodiscard]] std::optional<std::string> fate(std::chrono::milliseconds wait);
    /// The destructor will kill it at once.
    void forgoGrace() { grace_ = {}; }

private:
    struct Handles;

    std::unique_ptr<Handles> handles_;
    std::chrono::milliseconds grace_;
};

} // namespace twinwake::programs
