#pragma once

#include "twinwake/input/snapshot.hpp"

#include <SFML/Window/WindowHandle.hpp>

#include <memory>

namespace twinwake::platform {

/// Reads the keys that vary by layout from the system's own window, by place, and keeps their
/// keycaps up to date. SFML 2.5 reports such keys only by label, and many of them not at all.
class Keyboard {
public:
#if defined(__unix__) || defined(_WIN32)
    static constexpr bool native = true;
#else
    static constexpr bool native = false; ///< It does nothing, and SFML's scancodes serve.
#endif

    /// Both must outlive it.
    Keyboard(sf::WindowHandle window, input::Snapshot& snapshot);
    ~Keyboard();
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;

    /// Call once a frame, before taking SFML's events.
    void poll();

private:
    struct Listener;
    std::unique_ptr<Listener> listener_;
};

/// A PC keyboard's scan codes for those keys, which Linux and Windows both use, are below this.
inline constexpr unsigned scanCodeLimit = 0x57;
[[nodiscard]] std::optional<input::Key> keyAt(unsigned scanCode);

/// What a key types.
struct KeyFaces {
    char32_t plain{};
    char32_t shifted{};
    char32_t capital{}; ///< Of `plain`.
};

/// The one to know the key by. Empty for an alphabet that the font lacks, whose keyboards carry
/// the US letters as well.
[[nodiscard]] std::string keycapOf(KeyFaces faces);

} // namespace twinwake::platform
