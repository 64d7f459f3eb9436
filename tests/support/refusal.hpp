#pragma once

#include "twinwake/files/files.hpp"

namespace twinwake::test {

/// The message with which `read` refuses a file, or "accepted".
template <class Read>
[[nodiscard]] std::string refusalFrom(Read read) {
    try {
        static_cast<void>(read());
    } catch (const FileError& refusal) {
        return refusal.what();
    }
    return "accepted";
}

} // namespace twinwake::test
