#pragma once

#include "twinwake/audio/conductor.hpp"
#include "twinwake/net/network.hpp"
#include "twinwake/storage/library.hpp"
#include "twinwake/storage/settings.hpp"
#include "twinwake/toolkit/frame.hpp"

#include <memory>
#include <span>

namespace twinwake::ui {

class Services;

/// A flag of `twinwake` that goes straight into play.
struct QuickStart {
    enum class Takes : std::uint8_t { Nothing, OptionalName, File };

    std::string_view flag;
    Takes takes{};
    std::string_view help;
    void (*open)(toolkit::Frame& frame, Services& services, const std::string& argument){};
};

[[nodiscard]] std::span<const QuickStart> quickStarts();

/// How the game was asked to start. With nothing set, it opens on the title.
struct Launch {
    std::string flag; ///< Of one of the quick starts.
    std::string argument;
    std::uint64_t seed{};
    std::optional<render::Look> look;
    /// By seat: the command of a program that flies whenever no person does.
    std::array<std::string, flight::maxSeats> programs;
    std::shared_ptr<net::Network> network; ///< Without one, there is no playing online.
};

/// What the window measured of the last frame, for the debug overlay.
struct FrameCost {
    float seconds{};
    int drawCalls{};
};

/// The whole game but for its window: devices go in, and a picture and sounds come out.
class App {
public:
    /// `library` must outlive it. Throws if a file or a name that `launch` gives cannot be used.
    App(storage::Library& library, const Launch& launch);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    void update(const input::Snapshot& devices, float elapsedSeconds);
    void draw(render::DrawList& picture) const;

    [[nodiscard]] bool finished() const;
    [[nodiscard]] std::string_view screenName() const;
    /// Whether a still screen has been left alone, so that a few pictures a second will do.
    [[nodiscard]] bool resting() const;
    /// Lets every screen store what it must, as when the window is closed.
    void shutDown();

    [[nodiscard]] const storage::Settings& settings() const;
    /// Whether the mouse is flying a ship, and so should stay in the window.
    [[nodiscard]] bool holdsMouse() const;
    [[nodiscard]] std::vector<audio::Sound> takeSounds(float elapsedSeconds);
    [[nodiscard]] const audio::Selection& takeMusic(float elapsedSeconds);
    [[nodiscard]] input::PadOrders takePadOrders();
    /// Faults that the player has been told of since the last call, for the log.
    [[nodiscard]] std::vector<std::string> takeWarnings();
    void report(FrameCost cost);

    /// For tests.
    [[nodiscard]] toolkit::Frame& frame() { return frame_; }
    [[nodiscard]] Services& services() { return *services_; }

private:
    void answerShortcuts();

    toolkit::Frame frame_;
    std::unique_ptr<Services> services_;
    audio::Conductor conductor_;
    FrameCost lastFrame_;
    float stillSeconds_{};
};

} // namespace twinwake::ui
