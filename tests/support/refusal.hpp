#pragma once

#include "elite/storage/files.hpp"

namespace elite::test {

/// The message with which `read` refuses a file, or "accepted".
template <class Read>
[[nodiscard]] std::string refusalFrom(Read read) {
    try {
        static_cast<void>(read());
    } catch (const storage::FileError& refusal) {
        return refusal.what();
    }
    return "accepted";
}

} // namespace elite::test
