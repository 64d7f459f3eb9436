#pragma once

#include "wire/messages.hpp"

namespace twinwake::net {

[[nodiscard]] Terms termsOf(const game::Content& content);

/// The first thing that keeps the two from playing together, if anything does. It is printable.
[[nodiscard]] std::optional<std::string> differenceBetween(const Terms& host, const Terms& guest);

} // namespace twinwake::net
