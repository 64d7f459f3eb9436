#pragma once

#include "common/toolkit.hpp"
#include "twinwake/model/library.hpp"
#include "twinwake/net/session.hpp"

namespace twinwake::ui {

[[nodiscard]] std::string_view titleOf(game::Billing billing);

/// What is to be played, and each seat with its ship and its machine's ping.
void drawRoom(const Canvas& canvas, const Frame& frame, Rect area, const net::Session& session,
              const model::Library& meshes);

/// In place of a list or a room that has yet to come.
void drawWaiting(const Canvas& canvas, const Rect& area, std::string_view words);

} // namespace twinwake::ui
