#pragma once

#include "support/files.hpp"
#include "twinwake/game/runner.hpp"
#include "twinwake/storage/library.hpp"

namespace twinwake::fuzz {

/// What a reader accepts is played for this long, to show that the core can take it.
inline constexpr int trialTicks = 24;

[[nodiscard]] const test::ScratchFolder& scratch();
/// On the scratch folder, and with every converter.
[[nodiscard]] const storage::Library& library();
[[nodiscard]] game::SharedContent usualContent();

/// The files in each of these folders of tests/fixtures, where it exists, with that extension.
[[nodiscard]] std::vector<std::string> fixturesIn(std::initializer_list<std::string_view> folders,
                                                  std::string_view extension);

/// With every seat turning and firing. A career is launched first.
void playBriefly(game::Runner& runner);
/// Each mode that content could upset.
void playEachMode(const game::SharedContent& content);

} // namespace twinwake::fuzz
