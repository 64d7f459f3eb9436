#include "support/files.hpp"
#include "twinwake/storage/library.hpp"
#include "twinwake/storage/replay_file.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>

namespace twinwake::app {
namespace {

/// Runs a shell command, in which $TWINWAKE is the game and $DATA a scratch folder.
struct Run {
    test::ScratchFolder data;
    int status{};
    std::string messages;

    explicit Run(std::string_view command) {
        setenv("TWINWAKE", TWINWAKE_PROGRAM, 1);
        setenv("DATA", data.path().c_str(), 1);
        // NOLINTNEXTLINE(bugprone-command-processor): the commands are the literals below.
        const int result = std::system(fmt::format("{} >\"$DATA/messages\" 2>&1", command).c_str());
        status = WIFEXITED(result) ? WEXITSTATUS(result) : -1;
        messages = readFile(data.path() / "messages", megabyte);
    }
};

bool fliesAndFires(const flight::Controls& controls) {
    return controls.buttons.has(flight::Button::Fire) &&
           (controls.roll != 0 || controls.pitch != 0);
}

} // namespace

TEST_CASE("real key presses in the real window play a duel for two and start a rematch") {
    setenv("SCRIPT", test::fixture("../app/play_a_duel").c_str(), 1);
    const Run run{R"(SDL_AUDIODRIVER=none xvfb-run -a "$SCRIPT" "$TWINWAKE" "$DATA")"};
    REQUIRE_MESSAGE(run.status == 0, run.messages);
    CHECK(run.messages == "warning: no audio device: playing without sound\n");

    bool bothAtOnce = false;
    const storage::Library library{{run.data.path()}};
    for (const auto& file : std::filesystem::directory_iterator{library.data().replays()}) {
        const game::ControlTape tape = storage::readReplay(library, file).recording.controls;
        game::ControlTape::Cursor cursor;
        for (Ticks tick; tick < tape.length(); tick += oneTick) {
            const flight::SeatControls controls = cursor.next(tape);
            bothAtOnce = bothAtOnce || (fliesAndFires(controls[0]) && fliesAndFires(controls[1]));
        }
    }
    CHECK(bothAtOnce);
}

TEST_CASE("the window keeps its place and monitor through fullscreen, and from run to run") {
    setenv("SCRIPT", test::fixture("../app/behave_on_a_desktop").c_str(), 1);
    const Run run{
        R"(SDL_AUDIODRIVER=dummy xvfb-run -a -s "-noreset -screen 0 1600x600x24" "$SCRIPT" "$TWINWAKE" "$DATA")"};
    CHECK_MESSAGE(run.status == 0, run.messages);
}

TEST_CASE("a screenshot is a PNG file of the window's size, even on a very wide desktop") {
    const Run run{
        R"(xvfb-run -a -s "-screen 0 1200x200x24" timeout 60 "$TWINWAKE" --data-dir "$DATA" --duel --window 200x100 --screenshot "$DATA/a.png" --after 500)"};
    REQUIRE_MESSAGE(run.status == 0, run.messages);
    const std::string png = readFile(run.data.path() / "a.png", megabyte);
    CHECK(png.substr(1, 3) == "PNG");
    CHECK(png.substr(16, 8) == std::string{"\0\0\0\xC8\0\0\0\x64", 8});
}

TEST_CASE("arguments that contradict each other are refused") {
    for (const char* arguments : {"--duel --career Bob", "--after 5", "--career ' '"}) {
        CAPTURE(arguments);
        CHECK(Run{fmt::format(R"(env -u DISPLAY "$TWINWAKE" --data-dir "$DATA" {})", arguments)}
                  .status == 2);
    }
}

TEST_CASE("with no display, the game says so and exits") {
    const Run run{R"(env -u DISPLAY "$TWINWAKE" --data-dir "$DATA")"};
    CHECK(run.status == 1);
    CHECK(run.messages.find("no display") != std::string::npos);
}

} // namespace twinwake::app
