#pragma once

#include <string>

namespace twinwake::shell {

/// While it lives, standard output and error reach the user, and are read as UTF-8. Only Windows
/// needs any help with that.
class Console {
public:
    Console();
    ~Console(); // NOLINT(performance-trivially-destructible): it has work to do on Windows.
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// Shows `message` in a box if there is nowhere to print it, as after a double click.
    void alertIfUnseen(const std::string& title, const std::string& message) const;

private:
#if defined(_WIN32)
    unsigned usualCodePage_{};
    bool unseen_{};
#endif
};

} // namespace twinwake::shell
